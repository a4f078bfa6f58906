#pragma once

#include <string>

#include "rooms/live_room.hpp"
#include "time/service_time.hpp"

namespace crownhead::lobby {

/// Tells each member of a room's audience of it, in their own view. A room must be loaded.
class Publisher {
 public:
  Publisher(Clock& clock, ServiceTime& time, const Limits& limits)
      : clock_(clock), time_(time), limits_(limits) {}

  /// Tells everyone, if there is anything new besides the number of watchers.
  void publish(LiveRoom& live);

  /// As publish, but the connection of `reply` is told in any case, and as its answer.
  void answer(LiveRoom& live, const Reply& reply);

  /// Tells everyone in any case.
  void republish(LiveRoom& live);

  /// Tells of a new number of watchers. It is apart from publish, so that a crowd that arrives does
  /// not send everyone a state for each arrival. False if the watchers must wait for a later call.
  bool recount(LiveRoom& live);

 private:
  /// What of a state depends on who receives it.
  struct Viewer {
    std::optional<Seat> seat;
    std::optional<Seat> reclaim;
    bool asked = false;

    bool operator==(const Viewer&) const = default;
  };

  static Viewer viewer_of(const room::Room& room, const Connection& connection,
                          std::optional<Seat> seat);
  std::string write(LiveRoom& live, const Viewer& viewer);
  /// Whether the room has changed since this was last asked.
  bool take_news(LiveRoom& live) const;
  void tell(LiveRoom& live, GameAudience::Members& members, const Connection* except);

  Clock& clock_;
  ServiceTime& time_;
  const Limits& limits_;
};

}  // namespace crownhead::lobby
