#pragma once

#include <string>

#include "room/room.hpp"

namespace crownhead::lobby {

/// The game so far, as PDN.
std::string pdn_of(const GameId& id, const room::Room& room);

}  // namespace crownhead::lobby
