#include <doctest/doctest.h>

#include <atomic>
#include <map>
#include <mutex>
#include <semaphore>
#include <set>

#include "../support/mailbox.hpp"
#include "workers/pool.hpp"

namespace crownhead::test {
namespace {

using namespace std::chrono_literals;

/// A pool whose Expert thinks until it is stopped, and whose tables open when the test says.
struct Experts {
  void open(workers::Settings settings) {
    const auto think = [this](engine::Expert& expert, const engine::Game& asked,
                              const engine::SearchOptions& options) {
      {
        const std::scoped_lock lock{mutex};
        minds.insert(&expert);
      }
      had_tables = options.tables != nullptr;
      thinking.release();
      while (!options.should_stop()) {
      }
      stopped.release();
      return engine::SearchResult{asked.routes(0).front()};
    };
    const auto open_tables = [this](const engine::Variant& variant,
                                    const std::filesystem::path& folder,
                                    const engine::ShouldStop& should_stop) {
      ++openings;
      tables_folder = folder;
      while (!should_stop() && !tables_may_open.try_acquire_for(1ms)) {
      }
      return engine::open_ending_tables(variant, {}, should_stop, 2);
    };
    pool.emplace(
        std::move(settings),
        workers::Hooks{.post = mailbox.poster(), .think = think, .open_tables = open_tables});
  }

  ports::SearchId start(const std::string& name, std::optional<Duration> time_left = {}) {
    const auto keep = [this, name](const engine::Move& move) { answers[name] = move; };
    return pool->start({game, level, 1, time_left}, keep).value();
  }

  void wait_for(const std::string& name) {
    mailbox.run_until([&] { return answers.contains(name); });
  }

  void play(const std::string& name) {
    answers.erase(name);
    start(name);
    wait_for(name);
  }

  const engine::Variant& english = *engine::find_variant("english");
  engine::Game game{english, english.start()};
  engine::Level level = engine::Level::expert;
  Mailbox mailbox;
  std::map<std::string, engine::Move> answers;
  std::mutex mutex;
  std::set<const engine::Expert*> minds;
  std::counting_semaphore<> thinking{0};
  std::counting_semaphore<> stopped{0};
  std::binary_semaphore tables_may_open{0};
  std::atomic<bool> had_tables = false;
  std::atomic<int> openings = 0;
  std::filesystem::path tables_folder;
  std::optional<workers::Pool> pool;
};

TEST_CASE_FIXTURE(Experts, "the real Expert gives a legal move") {
  pool.emplace(workers::Settings{.expert_time = 10ms}, workers::Hooks{.post = mailbox.poster()});
  play("expert");
  CHECK(game.find_route(answers["expert"].path) == answers["expert"]);
}

TEST_CASE_FIXTURE(Experts, "Easy does not wait for a hundred Experts") {
  open({.deadline = 10'000h, .expert_time = 10'000h});
  for (int i = 0; i < 100; ++i) start("expert");
  thinking.acquire();
  level = engine::Level::easy;
  play("easy");
  CHECK_FALSE(answers.contains("expert"));
}

TEST_CASE_FIXTURE(Experts, "an Expert whose clock is short cuts in on one with time to spare") {
  open({.deadline = 1h, .expert_time = 1h});
  start("thinking");
  thinking.acquire();
  start("waiting");
  start("hurried", 300ms);
  wait_for("hurried");
  CHECK(answers.contains("thinking"));
  CHECK_FALSE(answers.contains("waiting"));
}

TEST_CASE_FIXTURE(Experts, "many games share one Expert for each thread") {
  open({.threads = 2, .expert_time = 50ms});
  for (int i = 0; i < 20; ++i) start(std::to_string(i));
  mailbox.run_until([&] { return answers.size() == 20; });
  CHECK(minds.size() <= 2);
}

TEST_CASE_FIXTURE(Experts, "a cancelled Expert stops thinking, or never begins") {
  open({.deadline = 1h, .expert_time = 1h});
  const ports::SearchId running = start("running");
  thinking.acquire();
  pool->cancel(start("waiting"));
  pool->cancel(running);
  stopped.acquire();

  start("later", 0ms);
  wait_for("later");
  CHECK(answers.size() == 1);
  thinking.acquire();
  CHECK_FALSE(thinking.try_acquire());
}

TEST_CASE_FIXTURE(Experts, "tables are opened once, for Expert alone, which does not wait") {
  open({.expert_time = 0ms, .tables = "kept"});
  level = engine::Level::hard;
  play("hard");
  CHECK(openings == 0);

  level = engine::Level::expert;
  play("first");
  play("second");
  CHECK_FALSE(had_tables);
  tables_may_open.release();
  while (!had_tables) play("later");
  CHECK(openings == 1);
  CHECK(tables_folder == "kept");
}

}  // namespace
}  // namespace crownhead::test
