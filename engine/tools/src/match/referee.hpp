#pragma once

#include <array>
#include <memory>

#include "match/player.hpp"
#include "tools/match.hpp"

namespace crownhead::tools {

/// In the order of the plan's entrants.
using Players = std::array<std::unique_ptr<Player>, 2>;

/// Plays the plan's game of that `number`, on from `opening`.
PlayedGame play_game(const MatchPlan& plan, int number, const engine::Game& opening,
                     const Players& players);

}  // namespace crownhead::tools
