#include "expert_lane.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "priority.hpp"

namespace crownhead::workers {
namespace {

/// A move may take this part of what is on the clock.
constexpr int moves_to_allow_for = 30;

/// The CPU time that a search gets however busy the lane or the machine is, short of the deadline.
constexpr std::chrono::milliseconds least_thought{5};

}  // namespace

ExpertLane::ExpertLane(const Settings& settings, const Hooks& hooks,
                       std::function<void(const Job&)> finished)
    : settings_(settings),
      hooks_(hooks),
      finished_(std::move(finished)),
      tables_(settings.tables, hooks.open_tables) {
  for (unsigned i = 0; i < settings.threads; ++i) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

void ExpertLane::add(const std::shared_ptr<Job>& job) {
  {
    const std::scoped_lock lock{mutex_};
    waiting_.emplace(due_time(*job), job);
    count_waiting();
  }
  work_.notify_one();
}

void ExpertLane::remove(const Job& job) {
  const std::scoped_lock lock{mutex_};
  const auto [first, last] = waiting_.equal_range(due_time(job));
  const auto found = std::find_if(first, last, [&](auto& one) { return one.second.get() == &job; });
  if (found != last) waiting_.erase(found);
  count_waiting();
}

void ExpertLane::work(const std::stop_token& stop) {
  lower_priority(10);
  std::optional<engine::Expert> expert;  // A server on which nobody plays it has no memory for it.
  while (const auto job = take(stop)) {
    if (!expert) expert.emplace();
    think(*expert, *job, stop);
    finished_(*job);
  }
}

/// Nothing once the pool is stopping.
std::shared_ptr<Job> ExpertLane::take(const std::stop_token& stop) {
  std::unique_lock lock{mutex_};
  work_.wait(lock, stop, [&] { return !waiting_.empty(); });
  if (stop.stop_requested()) return nullptr;
  auto job = std::move(waiting_.extract(waiting_.begin()).mapped());
  count_waiting();
  return job;
}

void ExpertLane::think(engine::Expert& expert, Job& job, const std::stop_token& stop) {
  const Clock::time_point began = Clock::now();
  const Clock::time_point due = due_time(job);
  const auto cpu_at_first = thread_cpu_time();
  const auto should_stop = [&] {
    const Clock::time_point now = Clock::now();
    if (job.cancelled || stop.stop_requested() || now - job.asked >= settings_.deadline)
      return true;
    return (now >= due || has_had_its_share(began, now)) &&
           thread_cpu_time() - cpu_at_first >= least_thought;
  };
  const engine::Game& game = job.search.game;
  const engine::SearchOptions options{
      .should_stop = should_stop, .seed = job.search.seed, .tables = tables_.ask(game.variant())};
  job.best = hooks_.think(expert, game, options).move;
}

bool ExpertLane::has_had_its_share(Clock::time_point began, Clock::time_point now) const {
  const std::size_t waiting = waiting_count_;
  const auto turns = static_cast<Clock::rep>((waiting + settings_.threads - 1) / settings_.threads);
  return waiting > 0 && (now - began) * (turns + 1) >= first_due_.load() - began;
}

Clock::time_point ExpertLane::due_time(const Job& job) const {
  const std::optional<Duration>& left = job.search.time_left;
  return job.asked + (left ? std::min(settings_.expert_time, *left / moves_to_allow_for)
                           : settings_.expert_time);
}

void ExpertLane::count_waiting() {
  if (!waiting_.empty()) first_due_ = waiting_.begin()->first;
  waiting_count_ = waiting_.size();
}

}  // namespace crownhead::workers
