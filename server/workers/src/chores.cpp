#include "workers/chores.hpp"

#include <array>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "job.hpp"
#include "priority.hpp"

namespace crownhead::workers {
namespace {

using namespace std::chrono_literals;
using ports::Background;

/// One thread, which does chores in the order given.
class Worker {
 public:
  /// A chore is told to stop once it has run for `allowance`.
  Worker(const Background::Post& post, int niceness, Clock::duration allowance)
      : thread_([this, &post, niceness, allowance](const std::stop_token& stop) {
          lower_priority(niceness);
          while (const Background::Work work = take(stop)) {
            const auto end = Clock::now() + allowance;
            work([&] { return stop.stop_requested() || Clock::now() >= end; }, post);
          }
        }) {}

  bool add(Background::Work work) {
    {
      const std::scoped_lock lock{mutex_};
      if (waiting_.size() >= Chores::most_waiting) return false;
      waiting_.push_back(std::move(work));
    }
    added_.notify_one();
    return true;
  }

 private:
  /// Nothing once the thread is to stop.
  Background::Work take(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    added_.wait(lock, stop, [this] { return !waiting_.empty(); });
    if (stop.stop_requested()) return nullptr;
    Background::Work work = std::move(waiting_.front());
    waiting_.pop_front();
    return work;
  }

  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<Background::Work> waiting_;
  std::jthread thread_;  ///< Last, so that it ends before what it uses.
};

}  // namespace

struct Chores::Impl {
  explicit Impl(Post to_lobby) : post(std::move(to_lobby)) {}

  Post post;
  /// In the order of Chore.
  std::array<Worker, 4> workers{{{post, 1, 1s}, {post, 3, 2s}, {post, 5, 30s}, {post, 12, 3min}}};
};

Chores::Chores(Post post) : impl_(std::make_unique<Impl>(std::move(post))) {}

Chores::~Chores() = default;

bool Chores::start(ports::Chore chore, Work work) {
  return impl_->workers.at(static_cast<std::size_t>(chore)).add(std::move(work));
}

}  // namespace crownhead::workers
