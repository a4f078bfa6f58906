#include "workers/cpu_limit.hpp"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>

namespace crownhead::workers {
namespace {

namespace fs = std::filesystem;

/// No limit is written as `max` or as -1, and a missing file reads as nothing.
std::optional<unsigned> read_quota(std::istream& quota_file, std::istream& period_file) {
  long long quota = 0;
  long long period = 0;
  quota_file >> quota;
  period_file >> period;
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<unsigned>((quota + period - 1) / period);
}

fs::path own_group(const fs::path& root) {
  constexpr std::string_view unified = "0::/";
  std::ifstream groups{root / "proc/self/cgroup"};
  for (std::string line; std::getline(groups, line);) {
    if (line.starts_with(unified)) return line.substr(unified.size());
  }
  return {};
}

unsigned usable_cpus() {
#ifdef __linux__
  cpu_set_t cpus;
  if (sched_getaffinity(0, sizeof cpus, &cpus) == 0) return CPU_COUNT(&cpus);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

std::optional<unsigned> cpu_quota(const fs::path& root) {
  const fs::path groups = root / "sys/fs/cgroup";
  std::ifstream old_quota{groups / "cpu/cpu.cfs_quota_us"};
  std::ifstream old_period{groups / "cpu/cpu.cfs_period_us"};
  std::optional<unsigned> least = read_quota(old_quota, old_period);

  // In the second version of control groups, the limit of each enclosing group binds too.
  for (fs::path group = own_group(root);; group = group.parent_path()) {
    std::ifstream both{groups / group / "cpu.max"};
    if (const auto quota = read_quota(both, both)) least = std::min(*quota, least.value_or(*quota));
    if (!group.has_relative_path()) return least;
  }
}

unsigned cpu_limit() {
  const unsigned cpus = usable_cpus();
  return std::min(cpus, cpu_quota("/").value_or(cpus));
}

}  // namespace crownhead::workers
