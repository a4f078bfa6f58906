#pragma once

#include <list>

#include "lobby/lobby.hpp"

namespace crownhead::lobby {

/// The time that games' clocks run on: that for which changes have been getting through to the
/// store. In a cluster the store keeps it, and this counts on from the latest reading.
class ServiceTime {
 public:
  using Write = std::list<Instant>::iterator;

  explicit ServiceTime(const World& world);

  /// Never falls. It stands while writes fail, while one hangs, and while the process is frozen.
  Time now();

  /// Whether now() is advancing.
  bool runs() const { return world_.clock.now() < credible_until(); }

  /// False from a failed write until one succeeds.
  bool writable() const { return writable_; }

  bool writing() const { return !writing_since_.empty(); }
  bool healthy() const;

  Write begin_write();
  void end_write(Write write, Outcome outcome);

  /// Takes a reading of a cluster's time, and answers how far it was ahead of now().
  Duration set(const TimeReading& reading);

  /// Call once a second, as a sign of life.
  void tick();

  void stop();
  bool stopped() const { return stopped_; }

 private:
  /// The moment past which time does not count, unless the loop and the store show life first.
  Instant credible_until() const;

  const World& world_;
  Instant::duration elapsed_;
  Instant counted_until_;
  Instant last_tick_;
  Instant reading_good_until_ = Instant::min();
  Time latest_;  ///< That now() has given, which a reading may be behind.
  std::list<Instant> writing_since_;
  bool writable_ = true;
  bool stopped_ = false;
};

}  // namespace crownhead::lobby
