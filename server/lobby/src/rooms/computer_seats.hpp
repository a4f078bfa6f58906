#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "rooms/live_room.hpp"

namespace crownhead::lobby {

/// Has the computer think in the rooms where it is to move.
class ComputerSeats {
 public:
  /// Is given each move that is found, to be checked like anyone's, or nothing if the search
  /// failed.
  using Play = std::function<void(LiveRoom&, std::optional<room::Command>)>;

  ComputerSeats(const World& world, Play play) : world_(world), play_(std::move(play)) {}

  /// Whether a search for the room's present step is under way.
  static bool thinks(const LiveRoom& live) {
    return live.thinking && live.thinking->step == live.room->step;
  }

  /// Makes sure that one is. False if too many are waiting already.
  bool think(LiveRoom& live, Time now);

  void cancel(LiveRoom& live);

 private:
  const World& world_;
  Play play_;
};

}  // namespace crownhead::lobby
