#include "time/service_time.hpp"

#include <algorithm>
#include <utility>

namespace crownhead::lobby {
namespace {

/// A write that has hung for this long fails the health check.
constexpr std::chrono::seconds hung_write{5};

}  // namespace

ServiceTime::ServiceTime(const World& world)
    : world_(world),
      elapsed_(world.games.saved_time().time_since_epoch()),
      counted_until_(world.clock.now()) {}

Time ServiceTime::now() {
  const Instant instant = clock().now();
  const Instant until = std::min(instant, runs_until());
  if (until > counted_until_) elapsed_ += until - counted_until_;
  counted_until_ = instant;
  latest_ = std::max(latest_, Time{std::chrono::floor<Duration>(elapsed_)});
  return latest_;
}

bool ServiceTime::healthy() const {
  return writable_ && (!writing() || clock().now() - writing_since() < hung_write);
}

ServiceTime::Write ServiceTime::begin_write() {
  now();
  return writes_.insert(writes_.end(), counted_until_);
}

void ServiceTime::end_write(Write write, Outcome outcome) {
  now();  // Counts the wait by the terms that held during it.
  writes_.erase(write);
  if (outcome == Outcome::conflict) return;
  const bool stored = outcome == Outcome::stored;
  if (!stored) ++failures_;
  if (std::exchange(writable_, stored) != stored) world_.monitor.writable(stored);
}

Duration ServiceTime::set(Time time) {
  elapsed_ = time.time_since_epoch();
  return time - latest_;
}

void ServiceTime::stop() {
  now();
  stopped_ = true;
}

}  // namespace crownhead::lobby
