#pragma once

#include <algorithm>
#include <utility>

#include "time/service_time.hpp"

namespace crownhead::lobby {

/// Service time as a lobby keeps it that has the store to itself. It pauses while writes fail,
/// while one hangs, and while the process is frozen. The store only remembers it for a restart.
class LocalTime final : public ServiceTime {
 public:
  explicit LocalTime(const World& world)
      : ServiceTime(world), store_(world.games), last_tick_(world.clock.now()) {}

  Date date() const override { return clock().date(); }
  bool known() const override { return true; }

  void sync(Done<bool> done) override {
    const auto write = begin_write();
    store_.append({}, now(), date(), [this, write, done = std::move(done)](Outcome outcome) {
      end_write(write, outcome);
      done(outcome == Outcome::stored);
    });
  }

  void tick(bool anything_timed) override {
    now();
    last_tick_ = clock().now();
    // Saving the time is also how a store that has failed is found to be back.
    if ((anything_timed || !writable()) && !writing()) sync([](bool /*saved*/) {});
  }

 private:
  /// A write, or a tick, that is later than this means that no move could be taken either.
  static constexpr std::chrono::seconds slowest_write{1};
  static constexpr std::chrono::seconds slowest_tick{2};

  Instant credible_until() const override {
    const Instant tick_due = last_tick_ + slowest_tick;
    return writing() ? std::min(tick_due, writing_since() + slowest_write) : tick_due;
  }

  GameStore& store_;
  Instant last_tick_;
};

}  // namespace crownhead::lobby
