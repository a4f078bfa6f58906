#pragma once

#include <cstdint>
#include <vector>

#include "engine/game.hpp"

namespace crownhead::tools {

/// Games of `plies` random moves that end in different positions, each of them quiet and about
/// even to Hard, whose judgement never changes. Throws if there are not so many to be found.
std::vector<engine::Game> draw_openings(const engine::Variant& variant, int count, int plies,
                                        std::uint64_t seed);

}  // namespace crownhead::tools
