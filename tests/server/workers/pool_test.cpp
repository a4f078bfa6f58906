#include "workers/pool.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <semaphore>

#include "../support/mailbox.hpp"

namespace crownhead::test {
namespace {

using namespace std::chrono_literals;

/// The seeds that tell the stand-in for the engine how to behave.
enum Cost : std::uint64_t { cheap, endless };

engine::Game opening() {
  const engine::Variant& english = *engine::find_variant("english");
  return {english, english.start()};
}

int own_niceness() {
  return getpriority(PRIO_PROCESS, static_cast<id_t>(gettid()));
}

struct Searches {
  void open(const workers::Settings& settings) {
    const auto choose = [this](const engine::Game& game, engine::Level, std::uint64_t cost,
                               const engine::ShouldStop& should_stop) {
      // Each search is tried twice in the quick lane.
      if (cost == endless && ++endless_attempts == 3) {
        slow_lane_niceness = own_niceness();
        in_slow_lane.release();
      }
      while (cost == endless && !should_stop()) {
      }
      return engine::Choice{game.routes(99).front(), cost == endless};
    };
    pool.emplace(settings, workers::Hooks{.post = mailbox.poster(), .choose = choose});
  }

  std::optional<ports::SearchId> start(const std::string& name, Cost cost) {
    return pool->start({opening(), engine::Level::hard, cost},
                       [this, name](const engine::Move& move) { answers[name] = move; });
  }

  void wait_for(const std::string& name) {
    mailbox.run_until([&] { return answers.contains(name); });
  }

  Mailbox mailbox;
  std::map<std::string, engine::Move> answers;
  std::atomic<int> endless_attempts = 0;
  std::atomic<int> slow_lane_niceness = 0;
  std::binary_semaphore in_slow_lane{0};
  std::optional<workers::Pool> pool;
};

TEST_CASE_FIXTURE(Searches, "the pool's move is the engine's own for that level and seed") {
  pool.emplace(workers::Settings{.threads = 2, .deadline = 1h},
               workers::Hooks{.post = mailbox.poster()});
  start("hard", static_cast<Cost>(42));
  CHECK(answers.empty());
  wait_for("hard");
  CHECK(answers["hard"] ==
        engine::choose(opening(), engine::Level::hard, 42, [] { return false; }).move);
}

TEST_CASE_FIXTURE(Searches, "a search that would never end answers at its deadline") {
  open({.deadline = 150ms});
  start("endless", endless);
  wait_for("endless");
  CHECK(answers["endless"] == opening().routes(99).front());
}

TEST_CASE_FIXTURE(Searches, "a search that is late before it begins still answers with a move") {
  open({.deadline = 0ms});
  start("late", endless);
  wait_for("late");
  CHECK(answers["late"] == opening().routes(99).front());
}

TEST_CASE_FIXTURE(Searches, "a cheap search overtakes all the costly ones asked before it") {
  open({.deadline = 1h});
  for (int i = 0; i < 20; ++i) start("endless", endless);
  start("cheap", cheap);
  wait_for("cheap");
  CHECK_FALSE(answers.contains("endless"));
}

TEST_CASE_FIXTURE(Searches,
                  "a costly search goes on at a low priority, until another needs its lane") {
  open({.deadline = 1h});
  start("first", endless);
  in_slow_lane.acquire();
  CHECK(slow_lane_niceness == std::min(own_niceness() + 10, 19));
  start("second", endless);
  wait_for("first");
  CHECK_FALSE(answers.contains("second"));
}

TEST_CASE_FIXTURE(Searches, "a cancelled search is never answered, and gives up its place") {
  open({.most_waiting = 2, .deadline = 1h});
  const auto running = start("running", endless);
  in_slow_lane.acquire();
  const auto quick = start("quick", cheap);
  CHECK_FALSE(start("too many", cheap).has_value());

  pool->cancel(*running);
  pool->cancel(*quick);
  start("later", cheap);
  wait_for("later");
  CHECK(answers.size() == 1);
}

}  // namespace
}  // namespace crownhead::test
