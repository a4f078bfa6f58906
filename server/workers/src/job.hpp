#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <ctime>

#include "ports/searcher.hpp"

namespace crownhead::workers {

using Clock = std::chrono::steady_clock;

/// A search, from being asked for until it is answered or cancelled.
struct Job {
  ports::SearchId id;
  ports::Search search;
  Clock::time_point asked;
  /// Touched on the lobby's thread only, and emptied there by the answer or by cancelling.
  ports::Done<engine::Move> done;
  std::atomic<bool> cancelled = false;
  std::size_t attempt = 0;
  /// The move of the longest attempt so far.
  engine::Move best;
  std::chrono::nanoseconds longest{-1};
};

/// Unlike wall time, it does not make a search look costly because the machine is busy.
inline std::chrono::nanoseconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

}  // namespace crownhead::workers
