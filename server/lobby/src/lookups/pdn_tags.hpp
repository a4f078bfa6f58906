#pragma once

#include "engine/pdn.hpp"
#include "rooms/live_room.hpp"

namespace crownhead::lobby {

/// What a game's PDN says of it besides its moves.
engine::PdnTags pdn_tags_of(const LiveRoom& live, std::string site);

/// The same for a game that is not in memory.
engine::PdnTags pdn_tags_of(const room::Room& room, std::string site, std::string event,
                            const BySeat<std::string>& names);

}  // namespace crownhead::lobby
