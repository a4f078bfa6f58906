#include "workers/cpu_limit.hpp"

#include <doctest/doctest.h>

#include "../support/scratch.hpp"

namespace crownhead::test {
namespace {

using workers::cpu_quota;

TEST_CASE_FIXTURE(Scratch, "a container's CPU quota is rounded up to whole CPUs") {
  CHECK_FALSE(cpu_quota(path).has_value());
  write("proc/self/cgroup", "0::/\n");
  write("sys/fs/cgroup/cpu.max", "max 100000\n");
  CHECK_FALSE(cpu_quota(path).has_value());
  write("sys/fs/cgroup/cpu.max", "150000 100000\n");
  CHECK(cpu_quota(path) == 2U);
}

TEST_CASE_FIXTURE(Scratch, "the least quota of the enclosing groups binds") {
  write("proc/self/cgroup", "1:net_cls:/\n0::/system.slice/crownhead.service\n");
  write("sys/fs/cgroup/system.slice/crownhead.service/cpu.max", "800000 100000\n");
  write("sys/fs/cgroup/system.slice/cpu.max", "300000 100000\n");
  CHECK(cpu_quota(path) == 3U);
}

TEST_CASE_FIXTURE(Scratch, "the first version of control groups is read too") {
  write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  CHECK_FALSE(cpu_quota(path).has_value());
  write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
  CHECK(cpu_quota(path) == 1U);
}

}  // namespace
}  // namespace crownhead::test
