#pragma once

#include <random>

#include "tools/puzzles.hpp"

namespace crownhead::engine {

/// Where to begin a game that is to yield `theme`. Few whole games last until a race or a block,
/// so those begin with a few pieces on random squares.
Position opening_for(Theme theme, const Variant& variant, std::mt19937_64& random);

}  // namespace crownhead::engine
