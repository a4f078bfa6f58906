#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "time/service_time.hpp"

namespace crownhead::lobby {

/// Service time in a cluster. The store keeps it, and this counts on from the latest reading.
class SharedTime final : public ServiceTime {
 public:
  /// Is told of each reading, and of how far that was ahead of now().
  using Observer = std::function<void(const TimeReading&, Duration leap)>;

  SharedTime(const World& world, const Cluster& cluster, Observer observer)
      : ServiceTime(world), cluster_(cluster), observer_(std::move(observer)) {}

  /// The store's, so that the nodes' own clocks need not agree.
  Date date() const override { return cluster_.store.date(); }

  /// While this node's time stands, the others may have gone on without it.
  bool known() const override { return runs(); }

  void sync(Done<bool> done) override {
    waiting_.push_back(std::move(done));
    if (waiting_.size() > 1) return;
    cluster_.store.keep_time(cluster_.bus.connected(),
                             [this, write = begin_write()](const auto& reading) {
                               end_write(write, reading ? Outcome::stored : Outcome::unknown);
                               if (reading) take(*reading);
                               for (const auto& waiter : std::exchange(waiting_, {})) {
                                 waiter(reading.has_value());
                               }
                             });
  }

  void tick(bool /*anything_timed*/) override {
    if (waiting_.empty()) sync([](bool /*read*/) {});
  }

 private:
  void take(const TimeReading& reading) {
    good_until_ = clock().now() + reading.good_for;
    failures_when_read_ = failures();
    observer_(reading, set(reading.now));
  }

  /// A failed write voids the reading.
  Instant credible_until() const override {
    return failures() == failures_when_read_ ? good_until_ : Instant::min();
  }

  Cluster cluster_;
  Observer observer_;
  std::vector<Done<bool>> waiting_;
  Instant good_until_ = Instant::min();
  std::uint64_t failures_when_read_ = 0;
};

}  // namespace crownhead::lobby
