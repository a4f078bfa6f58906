#pragma once

#include <optional>

#include "rooms/rooms.hpp"

namespace crownhead::lobby {

/// Attends to the games that are only in the store: it wakes those that are due, and has those
/// that have expired deleted.
class Sweep {
 public:
  Sweep(const World& world, const Limits& limits, ServiceTime& time, Rooms& rooms)
      : world_(world), limits_(limits), time_(time), rooms_(rooms) {}

  /// Call once a second.
  void tick();

  /// Whether some stored game had a wake-up when the store was last asked.
  bool any_pending() const { return any_pending_; }

 private:
  void wake_from(std::optional<Wake> after);
  void expire();

  const World& world_;
  const Limits& limits_;
  ServiceTime& time_;
  Rooms& rooms_;

  bool waking_ = false;
  bool any_pending_ = false;
  std::optional<Instant> next_expiry_ = Instant::min();  ///< Unset while one is under way.
  std::int64_t resume_at_ = 0;
};

}  // namespace crownhead::lobby
