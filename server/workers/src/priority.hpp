#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace crownhead::workers {

/// Makes the calling thread yield to others, as `nice` does for a process.
inline void lower_priority([[maybe_unused]] int by) {
#ifdef __linux__
  // Only on Linux does each thread have a priority of its own.
  const auto thread = static_cast<id_t>(gettid());
  setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + by);
#endif
}

}  // namespace crownhead::workers
