#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/should_stop.hpp"

namespace crownhead::engine {

enum class Level { easy, medium, hard, expert };

/// Every level, weakest first.
std::span<const Level> levels();
std::string_view name_of(Level level);
std::optional<Level> find_level(std::string_view name);

struct Choice {
  Move move;
  bool cut_short = false;  ///< It was told to stop, so this is its deepest finished search's move.
};

/// The computer's move in a game that has one. With only one, it does not search. `seed` picks
/// among equally good moves. For Expert this is a short search from nothing: see expert.hpp.
/// `should_stop` is first polled once the game's moves are listed, so there is always one to give.
Choice choose(const Game& game, Level level, std::uint64_t seed, const ShouldStop& should_stop);

/// A score of at least this is a forced win, and the greater the sooner. Its negative is a loss.
constexpr int winning_score = 1'000'000;

struct BestMoves {
  std::vector<Move> best;           ///< One route for each outcome that reaches the score.
  int score = 0;                    ///< The mover's. Easy finds every move worth 0.
  bool cut_short = false;           ///< As in Choice.
  std::optional<int> plies_to_end;  ///< If the score is a forced win or loss.

  /// One of the best moves, each as likely as another. The same seed picks the same one.
  const Move& pick(std::uint64_t seed) const;
};

/// What `level` makes of a game that has a move. It searches even if there is only one.
BestMoves find_best_moves(const Game& game, Level level, const ShouldStop& should_stop);

}  // namespace crownhead::engine
