#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>

/// How much of a machine's CPUs and `memory`, in bytes, goes to each use.
namespace crownhead::workers {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// One CPU is left to the sockets and the store. Each thread may be running a large task.
constexpr unsigned threads_for(unsigned cpus, std::size_t memory) {
  const std::size_t fitting = std::min<std::size_t>(cpus - 1, memory / (128 * megabyte));
  return static_cast<unsigned>(std::clamp<std::size_t>(fitting, 1, 16));
}

/// See Scheduler::Settings::bytes. The least lets the largest file in.
constexpr std::size_t task_bytes_for(std::size_t memory) {
  return std::clamp(memory / 8, 16 * megabyte, 512 * megabyte);
}

constexpr std::size_t transposition_bytes_for(unsigned threads, std::size_t memory) {
  return std::bit_floor(std::clamp(memory / 16, megabyte, 16 * megabyte * threads));
}

constexpr std::size_t ending_bytes_for(std::size_t memory) {
  return memory / 10;
}

}  // namespace crownhead::workers
