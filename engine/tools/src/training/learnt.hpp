#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>

#include "expert/features.hpp"
#include "expert/weights.hpp"
#include "training/backpropagation.hpp"

namespace crownhead::engine::training {

/// A file of weights, in memory.
template <const Variant& V>
struct Learnt {
  expert::network::Parameters network;
  std::array<expert::Weight, expert::Features<V>::size> terms;
  bool has_network = false;

  expert::Weights weights() const { return {has_network ? &network : nullptr, terms}; }

  std::span<std::byte> bytes() {
    const auto both =
        std::as_writable_bytes(std::span(this, 1)).first(sizeof network + sizeof terms);
    return has_network ? both : both.last(sizeof terms);
  }
};

/// What Expert knows before it has played: that pieces are good, and kings better. Where the
/// aim is to lose them it assumes nothing, for more pieces also mean more moves to choose from.
template <const Variant& V>
std::unique_ptr<Learnt<V>> first_weights(Narrow seed) {
  constexpr std::int16_t man = V.no_move_wins ? 0 : expert::Weight::one;
  constexpr std::int16_t king = V.kings_fly ? 5 * man / 2 : 4 * man / 3;
  auto learnt = std::make_unique<Learnt<V>>();
  learnt->network = Backpropagation::untrained(seed);
  learnt->terms[expert::Features<V>::man] = {man, man};
  learnt->terms[expert::Features<V>::king] = {king, king};
  return learnt;
}

template <const Variant& V>
void read_weights(const std::filesystem::path& file, Learnt<V>& learnt) {
  std::ifstream in(file, std::ios::binary);
  if (!in) throw std::runtime_error("Cannot read " + file.string() + '.');
  learnt.has_network = file_size(file) != sizeof learnt.terms;
  const std::span<std::byte> bytes = learnt.bytes();
  if (!in.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)) ||
      in.peek() != std::ifstream::traits_type::eof()) {
    throw std::runtime_error(file.string() + " is not a file of weights for " +
                             std::string(V.name) + '.');
  }
}

}  // namespace crownhead::engine::training
