#pragma once

#include "engine/pdn.hpp"
#include "room/room.hpp"

namespace crownhead::lobby {

/// What a game's PDN says of it besides its moves.
engine::PdnTags pdn_tags_of(const GameId& id, const room::Room& room);

}  // namespace crownhead::lobby
