#pragma once

#include "coach/analysis.hpp"
#include "engine/coach.hpp"

namespace crownhead::engine {

/// What the two lines show of the mistake about to be made in `game`. Each is cut off where it has
/// made its point.
Mistake explain(const Game& game, const PrincipalVariation& better,
                const PrincipalVariation& played);

}  // namespace crownhead::engine
