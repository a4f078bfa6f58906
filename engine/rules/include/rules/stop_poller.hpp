#pragma once

#include <cstdint>

#include "engine/should_stop.hpp"

namespace crownhead::engine {

/// Counts small pieces of work, and polls a ShouldStop after every so many.
class StopPoller {
 public:
  /// Work that runs to its end.
  StopPoller() = default;
  explicit StopPoller(const ShouldStop& should_stop) : should_stop_(&should_stop) {}

  /// Throws Stopped if the answer is to stop.
  void tick() {
    if (++ticks_ % ticks_between_polls == 0 && should_stop_ != nullptr && (*should_stop_)()) {
      throw Stopped();
    }
  }

 private:
  static constexpr std::uint64_t ticks_between_polls = 1024;

  const ShouldStop* should_stop_ = nullptr;
  std::uint64_t ticks_ = 0;
};

}  // namespace crownhead::engine
