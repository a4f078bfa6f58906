#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "engine/computer.hpp"
#include "engine/game.hpp"

namespace crownhead::engine {

struct Hint {
  Move best;
  /// The moves that give a piece away for nothing, one for each outcome. Never `best`.
  std::vector<Move> careless;
};

/// Advice for the side to move, in a game that has a move. Told to stop, it gives what it has.
Hint hint(const Game& game, const ShouldStop& should_stop);

/// What a mistake did, as its lines show.
enum class Lesson {
  allowed_shot,      ///< The reply gives up pieces to take more.
  lost_piece,        ///< Pieces are lost for nothing.
  allowed_crowning,  ///< The other side gets a king that it would not have had.
  allowed_win,       ///< The other side can force a win, by blocking or by taking the last piece.
  missed_shot,       ///< The better move wins pieces.
  missed_win,        ///< The better move forces a win.
  lost_ground,       ///< None of these shows within the lines.
};

/// `allowed-shot` and so on.
std::string_view name_of(Lesson lesson);

struct Mistake {
  std::size_t ply;  ///< How many moves came before it.
  Lesson lesson;
  /// In the line that the lesson is about, the pieces that its winner gives and takes: `better`
  /// for what was missed, and otherwise the move played with its `punishment`. An even exchange
  /// that is over before the point is made does not count.
  int gives;
  int takes;
  std::vector<Move> better;      ///< The better move and what would follow it. Never empty.
  std::vector<Move> punishment;  ///< What could follow the move that was played.
};

/// A score this high, or higher, is a forced win.
inline constexpr int decisive_score = 10'000;

struct Review {
  /// For the start and after each move, how the side that moved first stands. A man is about 100.
  std::vector<int> scores;
  /// The few moves that decided the game, in order.
  std::vector<Mistake> mistakes;
};

/// Goes over a whole game, with the same answer each time. `progress` is told how many positions
/// are done. Told to stop, it gives an empty review.
Review review(const Game& game, const ShouldStop& should_stop,
              const std::function<void(std::size_t)>& progress);

}  // namespace crownhead::engine
