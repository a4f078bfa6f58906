#pragma once

#include <chrono>
#include <functional>

#include "protocol/vocabulary.hpp"

namespace crownhead::ports {

/// A moment on a clock that is never set.
using Instant = std::chrono::steady_clock::time_point;

class Clock {
 public:
  virtual ~Clock() = default;

  virtual Instant now() const = 0;
  virtual Date date() const = 0;

  /// Sets the one alarm, in place of any earlier one. It rings on the lobby's thread, and never
  /// from inside this call.
  virtual void set_alarm(Instant at, std::function<void()> ring) = 0;
};

}  // namespace crownhead::ports
