#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "coach/variant_search.hpp"
#include "engine/computer.hpp"
#include "rules/stop_poller.hpp"

namespace crownhead::engine {

/// A search ends at whichever comes first. Neither is a time, so that its answer repeats.
struct Limits {
  int work;  ///< In thousands of boards and of hops within chains.
  int depth = 40;
};

/// The result of a search's deepest finished round.
struct PrincipalVariation {
  int score;               ///< The mover's.
  int depth;               ///< 0 if no round was finished, and this is a first glance.
  std::vector<Move> line;  ///< The best move, and the best play after it.
};

/// The search behind hints, reviews and puzzles. Each question gains from those before it.
/// It is apart from Expert's because a lesson needs whole lines, unpruned sacrifices and scores
/// that count pieces, and because the puzzles must not change when Expert is trained again.
class Analysis {
 public:
  Analysis(const Variant& variant, ShouldStop should_stop);
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;

  /// The best of `moves`, which are some of the game's and at least one.
  PrincipalVariation best_of(const Game& game, std::span<const Move> moves, Limits limits);

  PrincipalVariation of(const Game& game, const Move& move, Limits limits) {
    return best_of(game, {&move, 1}, limits);
  }

  /// Whether it has been told to stop. From then on it gives only first glances.
  bool stopped() const { return stopped_; }

  /// The work of all its searches, as Limits counts it.
  std::int64_t work() const { return work_; }

 private:
  ShouldStop should_stop_;
  bool stopped_ = false;
  std::int64_t work_ = 0;
  std::int64_t last_work_ = 0;
  ShouldStop is_spent_;
  StopPoller poller_{is_spent_};
  std::unique_ptr<VariantSearch> search_;
};

/// One route for each of the game's outcomes but that of `move`.
std::vector<Move> other_moves(const Game& game, const Move& move);

}  // namespace crownhead::engine
