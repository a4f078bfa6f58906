#pragma once

#include <filesystem>
#include <optional>

namespace crownhead::workers {

/// How many CPUs' worth of time this process's control groups allow, rounded up. Nothing if they
/// set no limit. `root` is where to look for `proc` and `sys`.
std::optional<unsigned> cpu_quota(const std::filesystem::path& root);

/// How many CPUs this process can keep busy: those it may run on, within its quota.
unsigned cpu_limit();

}  // namespace crownhead::workers
