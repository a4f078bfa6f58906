#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace crownhead::engine {

/// What the solver has done by the end of a puzzle.
enum class Theme {
  two_for_one,  ///< Given one piece and taken two.
  shot,         ///< Won pieces by any other exchange.
  block,        ///< Left the other side with pieces but no move.
  race,         ///< Made the first king on the board, and so a won game.
};

/// `two-for-one` and so on.
std::string_view name_of(Theme theme);

struct Puzzle {
  Position start;          ///< The solver is to move.
  std::vector<Move> line;  ///< The solver's moves and the best replies. The solver moves last.
  Theme theme;
  int difficulty;  ///< From 1 to 3.
};

/// Six letters or digits that depend on nothing else, so that a link outlives a new collection.
std::string puzzle_id(const Variant& variant, const Position& start);

/// Whether a deep search finds that `move` wins, and that no move with another outcome does.
bool is_only_winning_move(const Game& game, const Move& move);

/// Plays games against itself until they have yielded `count` different puzzles, the same ones for
/// the same arguments. `visit` is given each, and how many games it has taken so far.
void mine_puzzles(const Variant& variant, std::size_t count, std::uint64_t seed,
                  const std::function<void(const Puzzle&, std::size_t)>& visit);

}  // namespace crownhead::engine
