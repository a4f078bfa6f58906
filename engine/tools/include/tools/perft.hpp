#pragma once

#include <cstdint>

#include "engine/position.hpp"
#include "engine/variant.hpp"

namespace crownhead::engine {

/// Whether two routes that start, end, capture and crown alike are one move or two.
enum class Counting { outcomes, routes };

/// How many ways there are to play `depth` plies. Takes no notice of draws.
std::uint64_t perft(const Variant& variant, const Position& position, int depth, Counting counting);

}  // namespace crownhead::engine
