#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

/// What this process may use of the machine.
namespace crownhead::workers {

/// How many CPUs' worth of time this process's control groups allow, rounded up. Nothing if they
/// set no limit. `root` is where to look for `proc` and `sys`.
std::optional<unsigned> cpu_quota(const std::filesystem::path& root);

/// The same for bytes of memory.
std::optional<std::size_t> memory_quota(const std::filesystem::path& root);

/// How many CPUs this process can keep busy: those it may run on, within its quota.
unsigned cpu_limit();

/// How many bytes this process can use: the machine's, within its quota and its resource limits.
std::size_t memory_limit();

/// The bytes of this process that the kernel cannot take back, as it can the pages of files.
std::size_t memory_in_use();

}  // namespace crownhead::workers
