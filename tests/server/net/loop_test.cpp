#include "net/loop.hpp"

#include <doctest/doctest.h>

#include <string>
#include <thread>

namespace crownhead::net {
namespace {

TEST_CASE("a new alarm replaces the last, even one that is already due") {
  Loop loop;
  std::string rung;
  loop.set_alarm(loop.now() - Duration{1}, [&] { rung += "old"; });
  loop.post([&] {
    loop.set_alarm(loop.now(), [&] {
      rung += "new";
      loop.stop();
    });
    CHECK(rung.empty());
  });
  loop.run();
  CHECK(rung == "new");
}

TEST_CASE("deferred tasks run in order, and what comes up meanwhile does not wait for them all") {
  Loop loop;
  std::string ran;
  loop.defer([&] {
    loop.post([&] { ran += "posted "; });
    for (const auto slow = loop.now() + Duration{20}; loop.now() < slow;) std::this_thread::yield();
    ran += "first ";
  });
  loop.defer([&] {
    ran += "second ";
    loop.defer([&] {
      ran += "third";
      loop.stop();
    });
  });
  loop.run();
  CHECK(ran == "first posted second third");
}

TEST_CASE("a sender who has had more than their share waits in order, and holds up no other") {
  Loop loop;
  const auto flood = std::make_shared<Loop::Share>();
  std::string ran;
  loop.run_within(flood, [&] {
    for (const auto slow = loop.now() + Duration{200}; loop.now() < slow;)
      std::this_thread::yield();
    ran += "first ";
  });
  loop.run_within(flood, [&] {
    loop.post([&] { ran += "posted "; });
    ran += "second ";
  });
  loop.run_within(flood, [&] {
    ran += "third";
    loop.stop();
  });
  loop.run_within(std::make_shared<Loop::Share>(), [&] { ran += "another's "; });
  loop.run();
  CHECK(ran == "first another's second posted third");
}

TEST_CASE("a task posted from another thread runs on the loop's") {
  Loop loop;
  std::thread::id ran_on;
  const std::jthread other{[&] {
    loop.post([&] {
      ran_on = std::this_thread::get_id();
      loop.stop();
    });
  }};
  loop.run();
  CHECK((ran_on == std::this_thread::get_id()));
}

}  // namespace
}  // namespace crownhead::net
