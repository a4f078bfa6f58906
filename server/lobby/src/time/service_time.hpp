#pragma once

#include <cstdint>
#include <list>

#include "lobby/lobby.hpp"

namespace crownhead::lobby {

/// The time that games' clocks run on. It advances only while changes are getting through to the
/// store, so it is told of every write.
class ServiceTime {
 public:
  using Write = std::list<Instant>::iterator;

  ServiceTime(const ServiceTime&) = delete;
  ServiceTime& operator=(const ServiceTime&) = delete;
  virtual ~ServiceTime() = default;

  /// Never falls.
  Time now();

  /// Wall time, for dates and expiry.
  virtual Date date() const = 0;

  /// Whether now() is advancing.
  bool runs() const { return clock().now() < runs_until(); }

  /// Whether now() is the time that a change should be judged by. If not, sync() first.
  virtual bool known() const = 0;

  /// Brings this time and the store's in step, and answers whether it could.
  virtual void sync(Done<bool> done) = 0;

  /// Call once a second, saying whether any game's clock may be running.
  virtual void tick(bool anything_timed) = 0;

  /// False from a failed write until one succeeds.
  bool writable() const { return writable_; }

  bool writing() const { return !writes_.empty(); }
  bool healthy() const;

  Write begin_write();
  void end_write(Write write, Outcome outcome);

  void stop();
  bool stopped() const { return stopped_; }

 protected:
  explicit ServiceTime(const World& world);

  /// The moment past which time does not count, unless something shows life first.
  virtual Instant credible_until() const = 0;

  Clock& clock() const { return world_.clock; }

  /// When the oldest write under way began.
  Instant writing_since() const { return writes_.front(); }

  /// Counts on from `time`, and answers how far that is ahead of now().
  Duration set(Time time);

  /// How many writes have failed so far.
  std::uint64_t failures() const { return failures_; }

 private:
  Instant runs_until() const { return writable_ && !stopped_ ? credible_until() : Instant::min(); }

  const World& world_;
  Instant::duration elapsed_;
  Instant counted_until_;
  std::uint64_t failures_ = 0;
  Time latest_;  ///< That now() has given, which set() may go behind.
  std::list<Instant> writes_;
  bool writable_ = true;
  bool stopped_ = false;
};

}  // namespace crownhead::lobby
