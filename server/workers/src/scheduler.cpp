#include "workers/scheduler.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <condition_variable>
#include <mutex>
#include <new>
#include <thread>
#include <unordered_map>
#include <utility>
#include <vector>

#include "execution.hpp"

namespace crownhead::workers {
namespace {

using ports::Task;
using Id = FairQueue::Id;

/// What a task counts for besides its own bytes, which also bounds the number of tasks.
constexpr std::size_t task_overhead = std::size_t{8} << 10;

/// Makes the calling thread yield to the event loop and the store.
void lower_priority() {
  const auto thread = static_cast<id_t>(gettid());
  setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + 5);
}

Refusal too_much_waiting(bool from_address) {
  if (from_address) {
    return {Code::rate_limited,
            explain("too-much-work", "Your address has too much work waiting. Try again shortly.")};
  }
  return ports::server_busy();
}

}  // namespace

class Scheduler::Impl {
 public:
  Impl(const Settings& settings, Hooks hooks)
      : hooks_(std::move(hooks)),
        waiting_(3, Budget{settings.bytes, settings.per_address}),
        queue_(settings.bytes) {
    for (unsigned count = 0; count < settings.threads; ++count) {
      threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    }
  }

  ~Impl() {
    for (const auto& [id, job] : jobs_) job->execution.cancel();
    threads_.clear();
    std::unique_ptr<Fiber> spare;
    for (const auto& [id, job] : jobs_) {
      if (job->execution.paused()) job->execution.run({}, spare);
    }
  }

  void submit(Task task) {
    if (task.cancel.stop_requested()) return;
    task.bytes += task_overhead;
    Budget& budget = waiting_for(task);
    if (!budget.take(task.owner.address, task.bytes)) {
      return hooks_.post([cancel = task.cancel, refused = std::move(task.refused),
                          refusal = too_much_waiting(task.bytes <= budget.free())] {
        if (!cancel.stop_requested()) refused(refusal);
      });
    }

    std::optional<ports::Instant> due;
    if (task.time_limit) due = std::chrono::steady_clock::now() + *task.time_limit;
    const Id id{++submitted_};
    auto job = std::make_unique<Job>(*this, id, std::move(task), due);
    const Task& added = job->task;
    {
      const std::scoped_lock lock{mutex_};
      queue_.add(id, added.owner, added.priority, added.working_bytes + Fiber::stack_bytes, due);
      jobs_.emplace(id, std::move(job));
    }
    ready_.notify_one();
  }

 private:
  /// A task, from being submitted until the lobby's thread has retired it.
  struct Job {
    Job(Impl& scheduler, Id id, Task submitted, std::optional<ports::Instant> due)
        : task(std::move(submitted)),
          execution(std::move(task.work), scheduler.poster(task.cancel), due),
          on_cancel(std::in_place, task.cancel, [&scheduler, id] { scheduler.cancel(id); }) {}

    enum class State { waiting, running, ended };

    Task task;
    Execution execution;
    State state = State::waiting;
    std::optional<std::stop_callback<std::function<void()>>> on_cancel;
  };

  // On the lobby's thread.

  Budget& waiting_for(const Task& task) {
    return waiting_.at(static_cast<std::size_t>(task.priority));
  }

  Task::Post poster(const std::stop_token& cancel) {
    return [this, cancel](Task::Callback callback) {
      hooks_.post([cancel, callback = std::move(callback)] {
        if (!cancel.stop_requested()) callback();
      });
    };
  }

  void cancel(Id id) {
    const std::scoped_lock lock{mutex_};
    Job& job = *jobs_.at(id);
    job.execution.cancel();
    if (job.state == Job::State::ended) return;
    // One that has begun has a stack to unwind.
    const bool begun = job.state == Job::State::running || job.execution.paused();
    begun ? queue_.hurry(id) : end(id, job);
  }

  void retire(Id id) {
    std::unique_lock lock{mutex_};
    const std::unique_ptr<Job> job = std::move(jobs_.extract(id).mapped());
    lock.unlock();
    job->on_cancel.reset();

    const Task& task = job->task;
    waiting_for(task).give_back(task.owner.address, task.bytes);
    if (task.cancel.stop_requested()) return;
    if (!job->execution.failure()) return job->execution.result()();
    try {
      std::rethrow_exception(job->execution.failure());
    } catch (const std::bad_alloc&) {
      hooks_.failed(task.owner, "out of memory");
      task.refused(
          {Code::unavailable,
           explain("server-out-of-memory", "The server has too little memory for that just now.")});
    } catch (const std::exception& error) {
      hooks_.failed(task.owner, error.what());
      task.refused({Code::unavailable, explain("server-failed", "The server could not do that.")});
    }
  }

  // On the scheduler's threads.

  void serve(const std::stop_token& stop) {
    lower_priority();
    std::unique_ptr<Fiber> spare;
    std::optional<FairQueue::Turn> turn;
    const auto begin_turn = [&] {
      turn = queue_.begin_turn(std::chrono::steady_clock::now());
      return turn.has_value();
    };

    std::unique_lock lock{mutex_};
    while (ready_.wait(lock, stop, begin_turn) && !stop.stop_requested()) {
      Job& job = *jobs_.at(turn->task);
      job.state = Job::State::running;
      lock.unlock();
      ready_.notify_one();  // The last turn may have freed memory that several tasks wait for.
      const CpuTime began = thread_cpu_time();
      const bool ended = job.execution.run(*turn, spare) || fails_for_memory(job);
      const CpuTime used = thread_cpu_time() - began;
      lock.lock();

      queue_.end_turn(turn->task, used);
      job.state = Job::State::waiting;
      if (ended) end(turn->task, job);
    }
  }

  bool fails_for_memory(Job& job) const {
    const bool fails = job.execution.paused() && job.task.priority != ports::Priority::live &&
                       hooks_.short_of_memory();
    if (fails) job.execution.fail_for_memory();
    return fails;
  }

  /// With the lock held.
  void end(Id id, Job& job) {
    job.state = Job::State::ended;
    queue_.remove(id);
    hooks_.post([this, id] { retire(id); });
  }

  const Hooks hooks_;

  // For the lobby's thread alone.
  std::vector<Budget> waiting_;  ///< By priority.
  std::uint64_t submitted_ = 0;

  std::mutex mutex_;
  FairQueue queue_;
  std::unordered_map<Id, std::unique_ptr<Job>> jobs_;
  std::condition_variable_any ready_;
  std::vector<std::jthread> threads_;
};

Scheduler::Scheduler(Settings settings, Hooks hooks)
    : impl_(std::make_unique<Impl>(settings, std::move(hooks))) {}

Scheduler::~Scheduler() = default;

void Scheduler::submit(Task task) {
  impl_->submit(std::move(task));
}

}  // namespace crownhead::workers
