#include "workers/pool.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <unordered_map>
#include <utility>
#include <vector>

#include "expert_lane.hpp"
#include "job.hpp"
#include "priority.hpp"

namespace crownhead::workers {
namespace {

using namespace std::chrono_literals;

/// The CPU time that each attempt at a search may take. The last is made in the slow lane, where
/// the allowance binds only while another search is waiting.
constexpr std::array allowances{5ms, 60ms, 500ms};
constexpr std::size_t last_attempt = allowances.size() - 1;

enum class Lane { quick, slow };

}  // namespace

class Pool::Impl {
 public:
  Impl(Settings settings, Hooks hooks) : settings_(std::move(settings)), hooks_(std::move(hooks)) {
    for (unsigned i = 0; i < settings_.threads; ++i) {
      threads_.emplace_back([this](const std::stop_token& stop) { work(Lane::quick, stop); });
      threads_.emplace_back([this](const std::stop_token& stop) { work(Lane::slow, stop); });
    }
  }

  std::optional<ports::SearchId> start(ports::Search search, ports::Done<engine::Move> done) {
    if (jobs_.size() >= settings_.most_waiting) return std::nullopt;
    const ports::SearchId id{++started_};
    const auto job = std::make_shared<Job>(id, std::move(search), Clock::now(), std::move(done));
    jobs_.emplace(id, job);
    if (job->search.level == engine::Level::expert) {
      experts_.add(job);
    } else {
      enqueue(job);
    }
    return id;
  }

  void cancel(ports::SearchId id) {
    const auto entry = jobs_.extract(id);
    if (!entry) return;
    entry.mapped()->cancelled = true;
    entry.mapped()->done = nullptr;
    experts_.remove(*entry.mapped());
    const std::scoped_lock lock{mutex_};
    for (auto& queue : queues_) std::erase(queue, entry.mapped());
    slow_waiting_ = !queues_[last_attempt].empty();
  }

 private:
  using Queue = std::deque<std::shared_ptr<Job>>;

  void work(Lane lane, const std::stop_token& stop) {
    if (lane == Lane::slow) lower_priority(10);
    while (const auto job = take(lane, stop)) {
      if (attempt(*job, stop)) {
        finish(*job);
      } else if (!job->cancelled) {
        ++job->attempt;
        enqueue(job);
      }
    }
  }

  /// Answers whether the job's best move is now final.
  bool attempt(Job& job, const std::stop_token& stop) {
    const bool last = job.attempt == last_attempt;
    // A first attempt is made however late: without it there is no move to fall back on.
    const auto too_late = [&] { return job.attempt > 0 && overdue(job); };
    if (too_late()) return true;

    const auto began = thread_cpu_time();
    const auto should_stop = [&] {
      if (job.cancelled || stop.stop_requested() || too_late()) return true;
      return (!last || slow_waiting_) && thread_cpu_time() - began >= allowances.at(job.attempt);
    };
    engine::Choice choice =
        hooks_.choose(job.search.game, job.search.level, job.search.seed, should_stop);
    const auto spent = thread_cpu_time() - began;
    if (!choice.cut_short || spent > job.longest) {
      job.best = std::move(choice.move);
      job.longest = spent;
    }
    return !choice.cut_short || last;
  }

  bool overdue(const Job& job) const { return Clock::now() - job.asked >= settings_.deadline; }

  void enqueue(const std::shared_ptr<Job>& job) {
    auto& woken = job->attempt == last_attempt ? slow_work_ : quick_work_;
    {
      const std::scoped_lock lock{mutex_};
      queues_.at(job->attempt).push_back(job);
      slow_waiting_ = !queues_[last_attempt].empty();
    }
    woken.notify_one();
  }

  /// Nothing once the pool is stopping.
  std::shared_ptr<Job> take(Lane lane, const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    auto& woken = lane == Lane::slow ? slow_work_ : quick_work_;
    woken.wait(lock, stop, [&] { return !next_queue(lane).empty(); });
    if (stop.stop_requested()) return nullptr;
    Queue& queue = next_queue(lane);
    auto job = std::move(queue.front());
    queue.pop_front();
    slow_waiting_ = !queues_[last_attempt].empty();
    return job;
  }

  Queue& next_queue(Lane lane) {
    auto& [first, second, last] = queues_;
    if (lane == Lane::slow) return last;
    // An overdue job costs nothing to answer, and must not starve behind a stream of new ones.
    return first.empty() || (!second.empty() && overdue(*second.front())) ? second : first;
  }

  void finish(const Job& job) {
    hooks_.post([this, id = job.id] { answer(id); });
  }

  void answer(ports::SearchId id) {
    const auto entry = jobs_.extract(id);
    if (!entry) return;
    Job& job = *entry.mapped();
    hooks_.searched(Clock::now() - job.asked);
    std::exchange(job.done, nullptr)(std::move(job.best));
  }

  const Settings settings_;
  const Hooks hooks_;

  // On the lobby's thread only.
  std::uint64_t started_ = 0;
  std::unordered_map<ports::SearchId, std::shared_ptr<Job>> jobs_;

  std::mutex mutex_;
  std::array<Queue, allowances.size()> queues_;  ///< By attempt.
  std::atomic<bool> slow_waiting_ = false;
  std::condition_variable_any quick_work_;
  std::condition_variable_any slow_work_;
  std::vector<std::jthread> threads_;
  ExpertLane experts_{settings_, hooks_, [this](const Job& job) { finish(job); }};
};

Pool::Pool(Settings settings, Hooks hooks)
    : impl_(std::make_unique<Impl>(std::move(settings), std::move(hooks))) {}

Pool::~Pool() = default;

std::optional<ports::SearchId> Pool::start(ports::Search search, ports::Done<engine::Move> done) {
  return impl_->start(std::move(search), std::move(done));
}

void Pool::cancel(ports::SearchId search) {
  impl_->cancel(search);
}

}  // namespace crownhead::workers
