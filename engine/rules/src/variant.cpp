#include "engine/variant.hpp"

#include "rules/facts.hpp"

namespace crownhead::engine {

Position Variant::start() const {
  Position position(first);
  const int behind = empty_back_rows * squares_per_row();
  for (int man = 0; man < men; ++man) {
    position.put(static_cast<Square>(1 + behind + man), {Side::black});
    position.put(static_cast<Square>(squares() - behind - man), {Side::white});
  }
  return position;
}

std::span<const Variant* const> variants() {
  return facts::all;
}

const Variant* find_variant(std::string_view id) {
  for (const Variant* variant : variants()) {
    if (variant->id == id) return variant;
  }
  return nullptr;
}

}  // namespace crownhead::engine
