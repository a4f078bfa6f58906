#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>

#include "engine/computer.hpp"
#include "engine/ending_tables.hpp"
#include "engine/game.hpp"

namespace crownhead::engine {

/// How far a search has got.
struct SearchResult {
  Move move;
  int score = 0;  ///< The mover's, with a man at about 100. See winning_score.
  int depth = 0;  ///< Of the last finished round, in plies.
  std::uint64_t nodes = 0;
  /// If the search sees a win or a loss to its end. The ending tables give no distance.
  std::optional<int> plies_to_end;
};

/// What a search may spend, and what it has to go on. It ends at the first limit that it meets,
/// or when nothing is left to find out.
struct SearchOptions {
  ShouldStop should_stop = [] { return false; };
  std::uint64_t most_nodes = std::numeric_limits<std::uint64_t>::max();
  int most_depth = std::numeric_limits<int>::max();
  /// Varies the first few moves of a game among those that are nearly the best. 0 does not.
  std::uint64_t seed = 0;
  const EndingTables* tables = nullptr;  ///< Of the game's variant, if there are any.
  bool searches_only_move = false;  ///< Otherwise an only move is played at once, and scores 0.
  std::function<void(const SearchResult&)> on_iteration = [](const SearchResult&) {};
};

/// The strongest player. What it remembers between searches serves any number of games in any
/// variants, and several threads may have it think at once.
class Expert {
 public:
  static constexpr std::size_t usual_table_bytes = std::size_t{16} << 20;

  /// `table_bytes` is a power of two.
  explicit Expert(std::size_t table_bytes = usual_table_bytes);
  ~Expert();

  /// The best move that it can find in a game that has one.
  SearchResult think(const Game& game, const SearchOptions& options);

  /// Makes the next search what a new Expert's would be.
  void forget();

 private:
  struct Memory;
  std::unique_ptr<Memory> memory_;
};

}  // namespace crownhead::engine
