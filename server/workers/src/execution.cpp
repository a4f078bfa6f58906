#include "execution.hpp"

#include <ctime>
#include <new>

namespace crownhead::workers {
namespace {

/// A task that is past its time limit still gets one slice in all, unless it is this late.
constexpr std::chrono::seconds most_lateness{2};

}  // namespace

CpuTime thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

bool Execution::run(const FairQueue::Turn& turn, std::unique_ptr<Fiber>& spare) try {
  turn_ = turn;
  turn_began_ = thread_cpu_time();
  if (paused()) {
    fiber_->resume();
  } else {
    fiber_ = spare ? std::move(spare) : std::make_unique<Fiber>();
    fiber_->start([this] { attempt(); });
  }
  if (fiber_->paused()) return false;
  spare = std::move(fiber_);
  if (abandoned_) result_ = nullptr;
  return !std::exchange(abandoned_, false) || failure_;
} catch (const std::bad_alloc&) {
  fiber_.reset();
  failure_ = std::current_exception();
  return true;
}

void Execution::fail_for_memory() {
  cancel();
  fiber_->resume();
  fiber_.reset();
  failure_ = std::make_exception_ptr(std::bad_alloc{});
}

void Execution::attempt() try {
  result_ = work_([this] { return should_stop(); }, post_);
} catch (const std::exception&) {
  failure_ = std::current_exception();
}

bool Execution::should_stop() {
  if (cancelled_ || abandoned_) return true;
  const CpuTime used = thread_cpu_time() - turn_began_;
  if (const auto now = std::chrono::steady_clock::now(); due_ && now >= *due_) {
    return has_paused_ || used >= FairQueue::time_slice || now >= *due_ + most_lateness;
  }
  if (used < turn_.length) return false;
  if (!turn_.may_pause) return abandoned_ = true;
  has_paused_ = true;
  fiber_->pause();
  return should_stop();
}

}  // namespace crownhead::workers
