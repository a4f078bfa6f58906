#pragma once

#include <optional>

#include "room/decide.hpp"

namespace crownhead::room {

/// When the game ends by itself, unless someone acts first.
struct Deadline {
  Time at;
  Result result;
};

/// What a room is owed though nobody asks.
struct Due {
  std::optional<Deadline> deadline;
  bool search = false;  ///< The computer is to move.
};

Due due(const Room& room, Duration grace);

/// Whether a request for a seat has lost its reason: the seat's player is back, or the asker gone.
bool seat_request_lapsed(const Room& room, const Presence& presence);

/// The events that end a game whose end has come, or a request that has lapsed; otherwise none.
Events settle(const Room& room, const Circumstances& circumstances);

}  // namespace crownhead::room
