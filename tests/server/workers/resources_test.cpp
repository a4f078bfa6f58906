#include "workers/resources.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "../support/scratch.hpp"
#include "workers/sizes.hpp"

namespace crownhead::test {
namespace {

using workers::cpu_quota;
using workers::memory_quota;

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

TEST_CASE_FIXTURE(Scratch, "the least memory of the enclosing groups binds, in either version") {
  CHECK_FALSE(memory_quota(path).has_value());
  write("proc/self/cgroup", "4:memory:/docker/one\n0::/system.slice/crownhead.service\n");
  write("sys/fs/cgroup/system.slice/crownhead.service/memory.max", "max\n");
  CHECK_FALSE(memory_quota(path).has_value());
  write("sys/fs/cgroup/system.slice/memory.max", "536870912\n");
  CHECK(memory_quota(path) == 512U << 20);
  write("sys/fs/cgroup/memory/docker/one/memory.limit_in_bytes", "268435456\n");
  CHECK(memory_quota(path) == 256U << 20);
}

TEST_CASE("threads and tables fit the memory as well as the CPUs") {
  using workers::megabyte;
  CHECK(workers::threads_for(1, 8192 * megabyte) == 1);
  CHECK(workers::threads_for(16, 8192 * megabyte) == 15);
  CHECK(workers::threads_for(16, 256 * megabyte) == 2);
  CHECK(workers::threads_for(16, 64 * megabyte) == 1);
  CHECK(workers::transposition_bytes_for(1, 8192 * megabyte) == 16 * megabyte);
  CHECK(workers::transposition_bytes_for(15, 8192 * megabyte) == 128 * megabyte);
  CHECK(workers::transposition_bytes_for(16, 256 * megabyte) == 16 * megabyte);
}

TEST_CASE("memory that has been written to is in use") {
  const std::size_t before = workers::memory_in_use();
  const std::vector<char> block(64U << 20, 'x');
  CHECK(workers::memory_in_use() >= before + block.size() / 2);
}

}  // namespace
}  // namespace crownhead::test
