#pragma once

#include <cstdint>
#include <span>

#include "engine/variant.hpp"
#include "expert/network.hpp"

namespace crownhead::engine::expert {

/// What a term adds to the log of the odds of winning, with a full board and with an empty one.
struct Weight {
  static constexpr int one = network::one;

  std::int16_t early;
  std::int16_t late;
};

/// All that Expert has learnt of a variant. Its file is the network's parameters and then the
/// terms' weights, end to end, low bytes first.
struct Weights {
  const network::Parameters* network;  ///< Null if the file has only the terms.
  std::span<const Weight> terms;
};

/// Those that are built into the program.
Weights shipped_weights(const Variant& variant);

}  // namespace crownhead::engine::expert
