#pragma once

#include <vector>

#include "engine/game.hpp"

namespace crownhead::engine {

/// The score for having won. A win that is some plies away scores that many less.
inline constexpr int won = 20'000;

/// The part of an analysis that is compiled for each variant.
class VariantSearch {
 public:
  virtual ~VariantSearch() = default;

  /// Turns to where `game` stands, and returns how that looks to the mover without a search.
  virtual int begin(const Game& game) = 0;

  /// The mover's score after `move`, `depth` plies ahead, if it lies between `alpha` and `beta`,
  /// and otherwise a bound on it that does not. Throws Stopped.
  virtual int value(const Move& move, int depth, int alpha, int beta) = 0;

  /// The last move given to value() and the best play after it, as the positions they lead to.
  virtual std::vector<Position> line() const = 0;
};

}  // namespace crownhead::engine
