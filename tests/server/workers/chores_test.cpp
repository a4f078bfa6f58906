#include "workers/chores.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <future>
#include <thread>

using namespace crownhead;
using ports::Chore;

namespace {

void run_at_once(const std::function<void()>& task) {
  task();
}

/// Starts a chore that goes on until it is told to stop, and waits until it is running.
void occupy(workers::Chores& chores, Chore chore) {
  const auto running = std::make_shared<std::promise<void>>();
  auto started = running->get_future();
  chores.start(chore, [running](const engine::ShouldStop& should_stop, const auto& /*post*/) {
    running->set_value();
    while (!should_stop()) std::this_thread::yield();
  });
  started.get();
}

int niceness_of(workers::Chores& chores, Chore chore) {
  const auto niceness = std::make_shared<std::promise<int>>();
  auto answer = niceness->get_future();
  chores.start(chore, [niceness](const auto& /*should_stop*/, const auto& post) {
    post([niceness] { niceness->set_value(getpriority(PRIO_PROCESS, gettid())); });
  });
  return answer.get();
}

}  // namespace

TEST_CASE("reviews that fill their queue are refused, and hold up neither a hint nor the end") {
  workers::Chores chores{run_at_once};
  occupy(chores, Chore::review);
  const auto nothing = [](const auto& /*should_stop*/, const auto& /*post*/) {};
  for (std::size_t count = 0; count < workers::Chores::most_waiting; ++count) {
    CHECK(chores.start(Chore::review, nothing));
  }
  CHECK(!chores.start(Chore::review, nothing));
  CHECK(niceness_of(chores, Chore::hint) == std::min(getpriority(PRIO_PROCESS, 0) + 3, 19));
}

TEST_CASE("a review yields even to the slow lane of the computer's moves") {
  workers::Chores chores{run_at_once};
  CHECK(niceness_of(chores, Chore::review) >= std::min(getpriority(PRIO_PROCESS, 0) + 11, 19));
}
