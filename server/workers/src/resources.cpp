#include "workers/resources.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

namespace crownhead::workers {
namespace {

namespace fs = std::filesystem;

/// The folders of this process's control group and of each that encloses it, whose limits bind too.
/// The first version of control groups has a tree for each `controller`; the second names none.
std::vector<fs::path> control_groups(const fs::path& root, const std::string& controller) {
  const std::string label = ':' + controller + ":/";
  fs::path group;
  std::ifstream memberships{root / "proc/self/cgroup"};
  for (std::string line; std::getline(memberships, line);) {
    if (const auto at = line.find(label); at != std::string::npos) {
      group = line.substr(at + label.size());
    }
  }
  std::vector<fs::path> folders;
  for (;; group = group.parent_path()) {
    folders.push_back(root / "sys/fs/cgroup" / controller / group);
    if (!group.has_relative_path()) return folders;
  }
}

/// No limit is written as `max` or as -1, and a missing file reads as nothing.
std::optional<std::size_t> read_limit(std::istream& file) {
  long long limit = 0;
  file >> limit;
  return limit > 0 ? std::optional<std::size_t>{limit} : std::nullopt;
}

std::optional<unsigned> read_cpus(std::istream& quota_file, std::istream& period_file) {
  const auto quota = read_limit(quota_file);
  const auto period = read_limit(period_file);
  if (!quota || !period) return std::nullopt;
  return static_cast<unsigned>((*quota + *period - 1) / *period);
}

template <class Number>
void lower(std::optional<Number>& least, std::optional<Number> limit) {
  if (limit && (!least || limit < least)) least = limit;
}

unsigned usable_cpus() {
  cpu_set_t cpus;
  if (sched_getaffinity(0, sizeof cpus, &cpus) == 0) return CPU_COUNT(&cpus);
  return std::max(1U, std::thread::hardware_concurrency());
}

std::size_t soft_limit(decltype(RLIMIT_AS) resource) {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(resource, &limit);
  return limit.rlim_cur;
}

std::size_t bytes_of(std::size_t pages) {
  return pages * sysconf(_SC_PAGESIZE);
}

}  // namespace

std::optional<unsigned> cpu_quota(const fs::path& root) {
  std::ifstream old_quota{root / "sys/fs/cgroup/cpu/cpu.cfs_quota_us"};
  std::ifstream old_period{root / "sys/fs/cgroup/cpu/cpu.cfs_period_us"};
  std::optional<unsigned> least = read_cpus(old_quota, old_period);
  for (const fs::path& group : control_groups(root, "")) {
    std::ifstream both{group / "cpu.max"};
    lower(least, read_cpus(both, both));
  }
  return least;
}

std::optional<std::size_t> memory_quota(const fs::path& root) {
  std::optional<std::size_t> least;
  for (const auto& [controller, name] :
       {std::pair{"", "memory.max"}, std::pair{"memory", "memory.limit_in_bytes"}}) {
    for (const fs::path& group : control_groups(root, controller)) {
      std::ifstream file{group / name};
      lower(least, read_limit(file));
    }
  }
  return least;
}

unsigned cpu_limit() {
  const unsigned cpus = usable_cpus();
  return std::min(cpus, cpu_quota("/").value_or(cpus));
}

std::size_t memory_limit() {
  const std::size_t installed = bytes_of(sysconf(_SC_PHYS_PAGES));
  // Libraries, and what the allocator reserves for each thread, take much of a small address space.
  return std::min({installed, memory_quota("/").value_or(installed), soft_limit(RLIMIT_DATA),
                   soft_limit(RLIMIT_AS) / 2});
}

std::size_t memory_in_use() {
  std::size_t mapped = 0;
  std::size_t resident = 0;
  std::size_t of_files = 0;
  std::ifstream{"/proc/self/statm"} >> mapped >> resident >> of_files;
  return bytes_of(resident - of_files);
}

}  // namespace crownhead::workers
