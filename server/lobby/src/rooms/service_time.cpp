#include "rooms/service_time.hpp"

#include <algorithm>
#include <utility>

namespace crownhead::lobby {
namespace {

using namespace std::chrono_literals;

/// A write, or a tick, that is later than this means that no move could be taken either.
constexpr Duration slowest_write = 1s;
constexpr Duration slowest_tick = 2s;

/// A write that has hung for this long fails the health check.
constexpr Duration hung_write = 5s;

}  // namespace

ServiceTime::ServiceTime(const World& world)
    : world_(world),
      elapsed_(world.games.saved_time().time_since_epoch()),
      counted_until_(world.clock.now()),
      last_tick_(counted_until_) {}

Instant ServiceTime::credible_until() const {
  if (!writable_ || stopped_) return Instant::min();
  if (world_.cluster) return reading_good_until_;
  const Instant tick_due = last_tick_ + slowest_tick;
  return writing() ? std::min(tick_due, writing_since_.front() + slowest_write) : tick_due;
}

Time ServiceTime::now() {
  const Instant instant = world_.clock.now();
  const Instant until = std::min(instant, credible_until());
  if (until > counted_until_) elapsed_ += until - counted_until_;
  counted_until_ = instant;
  latest_ = std::max(latest_, Time{std::chrono::floor<Duration>(elapsed_)});
  return latest_;
}

bool ServiceTime::healthy() const {
  return writable_ && (!writing() || world_.clock.now() - writing_since_.front() < hung_write);
}

ServiceTime::Write ServiceTime::begin_write() {
  now();
  return writing_since_.insert(writing_since_.end(), counted_until_);
}

void ServiceTime::end_write(Write write, Outcome outcome) {
  now();  // Counts the wait by the terms that held during it.
  writing_since_.erase(write);
  if (outcome == Outcome::conflict) return;
  const bool stored = outcome == Outcome::stored;
  if (!stored) reading_good_until_ = Instant::min();
  if (std::exchange(writable_, stored) != stored) world_.monitor.writable(stored);
}

Duration ServiceTime::set(const TimeReading& reading) {
  elapsed_ = reading.now.time_since_epoch();
  reading_good_until_ = counted_until_ + reading.good_for;
  return reading.now - latest_;
}

void ServiceTime::tick() {
  now();
  last_tick_ = counted_until_;
}

void ServiceTime::stop() {
  now();
  stopped_ = true;
}

}  // namespace crownhead::lobby
