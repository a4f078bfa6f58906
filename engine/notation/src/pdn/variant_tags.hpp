#pragma once

#include <vector>

#include "pdn/parser.hpp"

/// What a game's tags, and the way it is written, say about its rules and its start.
namespace crownhead::engine::pdn {

/// The variants to try, in order. None if the game names one that we do not play.
std::vector<const Variant*> candidates(const Transcript& transcript, const Variant* assumed);

/// Throws NotationError if the game's FEN is no position of `variant`.
Position start_of(const Transcript& transcript, const Variant& variant);

}  // namespace crownhead::engine::pdn
