#pragma once

#include <algorithm>

#include "engine/variant.hpp"

namespace crownhead::engine {

/// The two counts that draw a game, as they stand in one position.
struct DrawCounters {
  const Ending* ending = nullptr;  ///< The listed ending that the material makes, if any.
  int ending_plies = 0;
  int quiet_plies = 0;

  /// After a move that leaves `next` on the board. A king's step is `quiet`.
  constexpr DrawCounters after(bool quiet, const Ending* next) const {
    return {next, ending != nullptr && next == ending ? ending_plies + 1 : 0,
            quiet ? quiet_plies + 1 : 0};
  }

  /// Until the nearer count draws the game. Negative if play has gone on past that.
  constexpr int plies_left(const DrawRules& rules) const {
    const int quiet_left = 2 * rules.quiet_moves - quiet_plies;
    return ending == nullptr ? quiet_left : std::min(quiet_left, 2 * ending->moves - ending_plies);
  }

  /// Whether no count draws the game sooner than the ending's.
  constexpr bool ending_is_nearer(const DrawRules& rules) const {
    return ending != nullptr && 2 * ending->moves - ending_plies <= std::max(0, plies_left(rules));
  }
};

}  // namespace crownhead::engine
