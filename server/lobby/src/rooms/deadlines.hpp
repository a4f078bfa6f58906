#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "base/timers.hpp"
#include "rooms/live_room.hpp"
#include "time/service_time.hpp"

namespace crownhead::lobby {

/// Wakes each room in memory when its deadline comes, in service time.
class Deadlines {
 public:
  Deadlines(Clock& clock, Timers& timers, ServiceTime& time, std::function<void(LiveRoom&)> wake)
      : clock_(clock), timers_(timers), time_(time), wake_(std::move(wake)) {}

  /// The room is woken by `at`, or perhaps sooner.
  void set(LiveRoom& live, std::optional<Time> at);

  /// Wakes the rooms whose time has come. Call it once a second.
  void check();

  bool any() const { return !pending_.empty(); }

 private:
  void set_timer();

  Clock& clock_;
  Timers& timers_;
  ServiceTime& time_;
  std::function<void(LiveRoom&)> wake_;

  std::map<Wake, LiveRoom*> pending_;
  Instant timer_at_ = Instant::max();
};

}  // namespace crownhead::lobby
