#include "workers/fair_queue.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <string>

namespace crownhead::test {
namespace {

using namespace std::chrono_literals;
using ports::Priority;
using workers::CpuTime;
using workers::FairQueue;

/// One processor on a fake clock, which runs made-up tasks as the queue says.
struct Processor {
  struct Load {
    Priority priority = Priority::background;
    CpuTime needs = 1h;
    std::size_t bytes = 1;
    std::optional<Duration> time_limit;
  };

  struct Progress {
    ports::Owner owner;
    CpuTime needs;
    std::optional<ports::Instant> due;
    CpuTime done{};
  };

  FairQueue::Id add(const ports::Owner& owner, const Load& load) {
    const FairQueue::Id id{++added};
    std::optional<ports::Instant> due;
    if (load.time_limit) due = now + *load.time_limit;
    queue.add(id, owner, load.priority, load.bytes, due);
    tasks[id] = {owner, load.needs, due};
    return id;
  }

  /// Each from a player of its own.
  void flood(const std::string& address, int count, const Load& load) {
    for (int task = 0; task < count; ++task) add({address, std::to_string(added)}, load);
  }

  void take_turn() {
    const auto turn = queue.begin_turn(now);
    if (!turn) return void(now += 5ms);
    Progress& task = tasks.at(turn->task);
    const bool overdue = task.due && now >= *task.due;
    const bool ends = overdue || task.needs - task.done <= turn->length;
    const CpuTime used = overdue ? 1ms : std::min(turn->length, task.needs - task.done);
    now += std::chrono::round<std::chrono::microseconds>(used);
    task.done = turn->may_pause ? task.done + used : 0s;
    spent[task.owner.address] += used;
    spent[task.owner.player] += used;
    queue.end_turn(turn->task, used);
    if (ends) remove(turn->task);
  }

  void remove(FairQueue::Id id) {
    queue.remove(id);
    tasks.erase(id);
  }

  /// Afterwards `spent` tells of this stretch alone.
  void pass(Duration duration) {
    spent.clear();
    for (const auto end = now + duration; now < end;) take_turn();
  }

  Duration time_to_finish(const ports::Owner& owner, const Load& load) {
    const auto began = now;
    const FairQueue::Id id = add(owner, load);
    while (tasks.contains(id) && now < began + 1min) take_turn();
    return std::chrono::ceil<Duration>(now - began);
  }

  double seconds_of(const std::string& name) { return spent[name].count(); }

  FairQueue queue{100};
  ports::Instant now{1h};
  std::uint64_t added = 0;
  std::map<FairQueue::Id, Progress> tasks;
  std::map<std::string, CpuTime> spent;  ///< By address, and by player.
};

doctest::Approx about(double seconds) {
  return doctest::Approx(seconds).epsilon(0.05);
}

TEST_CASE_FIXTURE(Processor, "addresses share equally, however many tasks and players each has") {
  flood("crowd", 250, {});
  add({"home", "ann"}, {});
  pass(10s);
  CHECK(seconds_of("home") == about(5));
  CHECK(seconds_of("crowd") == about(5));
}

TEST_CASE_FIXTURE(Processor, "the players of an address share its part equally") {
  for (int task = 0; task < 20; ++task) add({"school", "ann"}, {});
  add({"school", "bob"}, {});
  add({"home", "eve"}, {});
  pass(12s);
  CHECK(seconds_of("ann") == about(3));
  CHECK(seconds_of("bob") == about(3));
  CHECK(seconds_of("eve") == about(6));
}

TEST_CASE_FIXTURE(Processor, "a task is charged what it cost, though it overran its turn") {
  const FairQueue::Id greedy = add({"crowd", "eve"}, {});
  REQUIRE(queue.begin_turn(now)->task == greedy);
  now += 300ms;
  queue.end_turn(greedy, 300ms);
  CHECK(time_to_finish({"home", "ann"}, {.needs = 200ms}) <= 201ms);
}

TEST_CASE_FIXTURE(Processor, "live work goes first, and the rest does not starve") {
  add({"reviewer", "ann"}, {.priority = Priority::background});
  add({"learner", "bob"}, {.priority = Priority::interactive});
  const FairQueue::Id move = add({"player", "eve"}, {.priority = Priority::live});
  CHECK(queue.begin_turn(now)->task == move);
  queue.end_turn(move, 0s);
  pass(13s);
  CHECK(seconds_of("player") == about(8));
  CHECK(seconds_of("learner") == about(4));
  CHECK(seconds_of("reviewer") == about(1));
}

TEST_CASE_FIXTURE(Processor, "a flood at every priority does not hold up another address") {
  for (const auto priority : {Priority::live, Priority::interactive, Priority::background}) {
    flood("crowd", 250, {.priority = priority, .bytes = 1000});
  }
  pass(5s);
  const ports::Owner ann{"home", "ann"};
  CHECK(time_to_finish(ann, {Priority::live, 50ms, 25}) <= 51ms);
  CHECK(time_to_finish(ann, {Priority::interactive, 80ms, 25}) <= 81ms);
  CHECK(time_to_finish(ann, {Priority::background, 100ms, 25}) <= 101ms);
}

TEST_CASE_FIXTURE(Processor, "an address's reviews do not hold up its own games") {
  flood("school", 40, {});
  pass(5s);
  CHECK(time_to_finish({"school", "1"}, {Priority::live, 50ms}) <= 51ms);
}

TEST_CASE_FIXTURE(Processor, "a short task overtakes its owner's long ones") {
  for (int task = 0; task < 3; ++task) add({"home", "ann"}, {});
  pass(5s);
  CHECK(time_to_finish({"home", "ann"}, {.needs = 100ms}) <= 101ms);
}

TEST_CASE_FIXTURE(Processor, "what an address used long ago is forgotten") {
  time_to_finish({"home", "ann"}, {.needs = 10s});
  pass(20s);
  add({"home", "ann"}, {});
  add({"next door", "bob"}, {});
  pass(1s);
  CHECK(seconds_of("home") == about(0.5));
}

TEST_CASE_FIXTURE(Processor, "a time limit holds though a hundred addresses have used less") {
  time_to_finish({"home", "ann"}, {Priority::live, 5s});
  for (int address = 0; address < 100; ++address) {
    flood(std::to_string(address), 1, {.priority = Priority::live});
  }
  CHECK(time_to_finish({"home", "ann"}, {.priority = Priority::live, .time_limit = 1s}) < 1100ms);
}

TEST_CASE_FIXTURE(Processor, "a flood of overdue tasks does not hold up another address") {
  flood("crowd", 4000, {.priority = Priority::live, .time_limit = 0s});
  pass(1s);
  CHECK(time_to_finish({"home", "ann"}, {Priority::interactive, 80ms}) <= 81ms);
}

TEST_CASE_FIXTURE(Processor, "an address's paused tasks hold half of the memory, and then wait") {
  flood("crowd", 10, {.needs = 1s, .bytes = 25});
  pass(1s);
  const auto is_begun = [](const auto& task) { return task.second.done > 0s; };
  CHECK(std::ranges::count_if(tasks, is_begun) == 2);

  SUBCASE("a short task needs none") {
    CHECK(time_to_finish({"crowd", "ann"}, {.needs = 50ms, .bytes = 25}) <= 56ms);
  }
  SUBCASE("all are done in the end, and little is done twice") {
    pass(9600ms);
    CHECK(tasks.empty());
  }
}

TEST_CASE_FIXTURE(Processor, "a task has one turn at a time, and none once it is removed") {
  const FairQueue::Id id = add({"home", "ann"}, {.time_limit = 1s});
  CHECK(queue.begin_turn(now).has_value());
  CHECK_FALSE(queue.begin_turn(now + 2s).has_value());
  queue.end_turn(id, 5ms);
  remove(id);
  CHECK_FALSE(queue.begin_turn(now + 3s).has_value());
}

}  // namespace
}  // namespace crownhead::test
