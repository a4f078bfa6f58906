#pragma once

#include <atomic>
#include <exception>
#include <memory>
#include <optional>
#include <utility>

#include "fiber.hpp"
#include "ports/scheduler.hpp"
#include "workers/fair_queue.hpp"

namespace crownhead::workers {

/// The CPU time that the calling thread has used. Unlike wall time, it does not make a task look
/// costly because the machine is busy.
CpuTime thread_cpu_time();

/// One task's work, run a turn at a time by whichever thread has the turn.
class Execution {
 public:
  Execution(ports::Task::Work work, ports::Task::Post post, std::optional<ports::Instant> due)
      : work_(std::move(work)), post_(std::move(post)), due_(due) {}

  /// Runs the work for one turn, and answers whether it has ended. It takes the `spare` fiber if it
  /// needs one, and leaves its own there when it has done with it.
  bool run(const FairQueue::Turn& turn, std::unique_ptr<Fiber>& spare);

  /// Has the work told to stop when it next asks. Any thread may call this.
  void cancel() { cancelled_ = true; }

  /// Ends work that is paused, as if an allocation had failed.
  void fail_for_memory();

  bool paused() const { return fiber_ != nullptr; }

  /// Once it has ended: what the work returned, or else what it threw.
  const ports::Task::Callback& result() const { return result_; }
  const std::exception_ptr& failure() const { return failure_; }

 private:
  void attempt();
  bool should_stop();

  const ports::Task::Work work_;
  const ports::Task::Post post_;
  const std::optional<ports::Instant> due_;
  std::atomic<bool> cancelled_ = false;

  std::unique_ptr<Fiber> fiber_;
  FairQueue::Turn turn_{};
  CpuTime turn_began_{};
  bool has_paused_ = false;
  bool abandoned_ = false;  ///< This attempt outlasted a turn after which it could not pause.
  ports::Task::Callback result_;
  std::exception_ptr failure_;
};

}  // namespace crownhead::workers
