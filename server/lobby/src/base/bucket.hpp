#pragma once

#include <algorithm>

#include "lobby/lobby.hpp"

namespace crownhead::lobby {

/// Keeps one sender to a Rate.
class Bucket {
 public:
  /// Takes one, if there is one to take.
  bool take(const Rate& rate, Instant now) {
    const Instant full_at = std::max(full_at_, now) + rate.interval;
    if (full_at - now > rate.interval * rate.burst) return false;
    full_at_ = full_at;
    return true;
  }

  bool full(Instant now) const { return full_at_ <= now; }

 private:
  Instant full_at_ = Instant::min();
};

}  // namespace crownhead::lobby
