#pragma once

#include "rules/board.hpp"

namespace crownhead::engine::training {

/// A quiet board from self-play, and how it turned out.
template <const Variant& V>
struct Sample {
  Board<V> board;
  float points;  ///< The mover's, from 0 for a loss to 1 for a win.
};

/// Random numbers that are the same with every standard library.
class Prng {
 public:
  explicit Prng(Narrow seed) : seed_(mix(0, seed)) {}

  std::size_t below(std::size_t bound) { return mix(mix(seed_, ++drawn_), seed_) % bound; }

 private:
  Narrow seed_;
  Narrow drawn_ = 0;
};

}  // namespace crownhead::engine::training
