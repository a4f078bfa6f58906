#pragma once

#include <cstdint>
#include <span>

#include "engine/variant.hpp"

namespace crownhead::engine::expert {

/// What a term adds to the log of the odds of winning, with a full board and with an empty one.
/// A file of weights is these, end to end, low bytes first.
struct Weight {
  static constexpr int one = 1024;

  std::int16_t early;
  std::int16_t late;
};

using Weights = std::span<const Weight>;

/// Those that are built into the program.
Weights shipped_weights(const Variant& variant);

}  // namespace crownhead::engine::expert
