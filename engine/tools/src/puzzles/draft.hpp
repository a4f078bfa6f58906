#pragma once

#include <optional>
#include <span>

#include "coach/analysis.hpp"
#include "tools/puzzles.hpp"

namespace crownhead::engine {

/// Whether the mover has a real choice, with no capture to make and no lead to sit on.
bool could_start_puzzle(const Game& game);

/// The puzzle that `best_play` would make, if each of the solver's moves proved the only one to
/// win.
std::optional<Puzzle> draft_puzzle(const Game& game, std::span<const Move> best_play);

/// Whether every move that the solver could make in place of the line's seems not to win.
bool has_no_rival(Analysis& analysis, const Game& game, std::span<const Move> line, Limits limits);

/// The puzzle in a position that could start one, if a longer look and then a deep one bear it out.
std::optional<Puzzle> find_puzzle(Analysis& analysis, const Game& game);

}  // namespace crownhead::engine
