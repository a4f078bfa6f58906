#pragma once

#include <string>

#include "fields.hpp"

namespace crownhead::protocol {

/// A name as it is kept: trimmed, and empty if nothing of it would show. Throws BadRequest.
std::string read_player_name(const Field& name);

}  // namespace crownhead::protocol
