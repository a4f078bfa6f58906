#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "job.hpp"
#include "table_shelf.hpp"
#include "workers/pool.hpp"

namespace crownhead::workers {

/// The threads on which Expert thinks, each with one Expert's memory for all its games.
///
/// Expert would use any time that it is given, so each move is due at a set time, and the one due
/// first is taken first. While others wait, a search gets only its share of the time until the
/// first of them is due. So a busy lane plays more weakly, and no more slowly.
class ExpertLane {
 public:
  /// `finished` is called on the lane's threads.
  ExpertLane(const Settings& settings, const Hooks& hooks,
             std::function<void(const Job&)> finished);

  void add(const std::shared_ptr<Job>& job);

  /// Does nothing if `job` is not waiting here.
  void remove(const Job& job);

 private:
  void work(const std::stop_token& stop);
  std::shared_ptr<Job> take(const std::stop_token& stop);
  void think(engine::Expert& expert, Job& job, const std::stop_token& stop);
  bool has_had_its_share(Clock::time_point began, Clock::time_point now) const;
  Clock::time_point due_time(const Job& job) const;
  void count_waiting();

  const Settings& settings_;
  const Hooks& hooks_;
  std::function<void(const Job&)> finished_;
  TableShelf tables_;

  std::mutex mutex_;
  std::condition_variable_any work_;
  std::multimap<Clock::time_point, std::shared_ptr<Job>> waiting_;  ///< By when each is due.

  // Copies of what `waiting_` holds, for searches to read without the lock.
  std::atomic<std::size_t> waiting_count_ = 0;
  std::atomic<Clock::time_point> first_due_;

  std::vector<std::jthread> threads_;
};

}  // namespace crownhead::workers
