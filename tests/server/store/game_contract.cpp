#include "subject.hpp"

namespace crownhead::test {
namespace {

using ports::Outcome;
using Wakes = std::vector<ports::Wake>;

ports::Summary waking(int milliseconds) {
  return {.status = Status::playing, .wake_at = at(milliseconds)};
}

TEST_CASE_FIXTURE(Caller,
                  "each game's events come back in order and byte for byte after a restart") {
  const std::string odd{"'\"\0\xff\n", 5};
  CHECK(append({{"a", 0, {"one", odd}, playing()}}) == Outcome::stored);
  CHECK(append({{"b", 0, {"other"}, playing()}}) == Outcome::stored);
  CHECK(append({{"a", 2, {""}, playing()}}) == Outcome::stored);
  subject->reopen();
  CHECK(load("a") == Words{"one", odd, ""});
  CHECK(load("b") == Words{"other"});
  CHECK(load("c").empty());
}

TEST_CASE_FIXTURE(Caller, "an append that expects another number of events writes nothing") {
  append({{"a", 0, {"one", "two"}, playing()}});
  for (const Rev expected : {0, 1, 3}) {
    CHECK(append({{"a", expected, {"late"}, over()}}) == Outcome::conflict);
  }
  CHECK(append({{"b", 1, {"orphan"}, playing()}}) == Outcome::conflict);
  CHECK(load("a") == Words{"one", "two"});
  CHECK(listed({"ann"}, false) == Words{"a"});
}

TEST_CASE_FIXTURE(Caller, "an append to two games writes both or neither") {
  change("old", over());
  CHECK(append({{"new", 0, {"x"}, playing()}, {"old", 5, {"next"}, over()}}) == Outcome::conflict);
  CHECK(load("new").empty());
  CHECK(append({{"new", 0, {"x"}, playing()}, {"old", 1, {"next"}, over()}}) == Outcome::stored);
  CHECK(load("new") == Words{"x"});
  CHECK(load("old") == Words{"event", "next"});
}

TEST_CASE_FIXTURE(Caller, "writes take effect in the order asked, and a conflict spoils no other") {
  std::vector<Outcome> outcomes;
  const auto note = [&](Outcome outcome) { outcomes.push_back(outcome); };
  for (const Rev expected : {0, 1, 1, 2}) {
    subject->games().append({{"a", expected, {std::to_string(expected)}, playing()}}, {}, {}, note);
  }
  subject->run_until([&] { return outcomes.size() == 4; });
  CHECK(outcomes ==
        std::vector{Outcome::stored, Outcome::stored, Outcome::conflict, Outcome::stored});
  CHECK(load("a") == Words{"0", "1", "2"});
}

TEST_CASE_FIXTURE(Caller, "wake-ups come in order, page by page, up to and including a time") {
  change("late", waking(31));
  change("c", waking(30));
  change("b", waking(10));
  change("a", waking(10));
  change("never", playing());
  CHECK(due({.until = at(30), .limit = 1}).wakes == Wakes{{at(10), "a"}});
  CHECK(due({.until = at(30), .after = ports::Wake{at(10), "a"}, .limit = 9}).wakes ==
        Wakes{{at(10), "b"}, {at(30), "c"}});
}

TEST_CASE_FIXTURE(Caller, "a wake-up is pending, due or not, until its game drops it") {
  change("a", waking(10));
  change("a", waking(50));
  const auto page = due({.until = at(20), .limit = 9});
  CHECK(page.wakes.empty());
  CHECK(page.any_pending);
  change("a", over());
  CHECK_FALSE(due({.until = at(99), .limit = 9}).any_pending);
}

TEST_CASE_FIXTURE(Caller, "a wake-up that is moved, a little or far, comes at its latest time") {
  change("other", waking(0));
  for (const int time : {5000, 6000, 4000, 304'000, 304'001, 90'000'000, 10}) {
    CAPTURE(time);
    change("a", waking(time));
    const ports::Wake just_before{at(time), ""};
    CHECK(due({.until = at(time - 1), .limit = 9}).wakes == Wakes{{at(0), "other"}});
    CHECK(due({.until = at(time), .after = just_before, .limit = 9}).wakes ==
          Wakes{{at(time), "a"}});
  }
}

TEST_CASE_FIXTURE(Caller, "a listing has the date of creation and the latest summary") {
  change("a", {.status = Status::waiting, .players = {"ann", ""}, .card = "first"}, on(3));
  change("a", {Status::playing, {"ann", "bob"}, at(7), "second"}, on(4));
  const auto listings = list({.players = {"ann"}, .limit = 9});
  REQUIRE(listings.size() == 1);
  CHECK(listings[0].created == on(3));
  CHECK(listings[0].summary.status == Status::playing);
  CHECK(listings[0].summary.players == BySeat<PlayerId>{"ann", "bob"});
  CHECK(listings[0].summary.wake_at == at(7));
  CHECK(listings[0].summary.card == "second");
}

TEST_CASE_FIXTURE(Caller, "several players' games are listed once each, newest first, in pages") {
  change("1", playing({"ann", "bob"}));
  change("2", over({"cat", "bob"}));
  change("3", playing({"cat", ""}));
  change("4", playing({"ann", "ann"}));
  change("1", playing({"ann", "bob"}));
  CHECK(listed({"ann", "bob"}) == Words{"4", "2", "1"});
  CHECK(listed({"ann", "bob"}, true) == Words{"2"});
  CHECK(listed({""}).empty());

  const auto first = list({.players = {"ann", "bob"}, .limit = 2});
  REQUIRE(first.size() == 2);
  const auto rest = list({.players = {"ann", "bob"}, .before = first[1].number, .limit = 2});
  REQUIRE(rest.size() == 1);
  CHECK(rest[0].game == "1");
  CHECK(count_unfinished({"ann", "bob"}, 9) == 2);
  CHECK(count_unfinished({"ann", "cat"}, 2) == 2);
}

TEST_CASE_FIXTURE(Caller, "a game stays listed for a seat's first holder, as it ends and reopens") {
  change("a", playing({"ann", "bob"}));
  change("a", playing({"ann", "cat"}));
  change("a", over({"ann", "cat"}));
  CHECK(listed({"bob"}, true) == Words{"a"});
  CHECK(listed({"bob"}, false).empty());
  change("a", playing({"ann", "cat"}));
  CHECK(listed({"bob"}, false) == Words{"a"});
  CHECK(listed({"cat"}, false) == Words{"a"});
}

TEST_CASE_FIXTURE(Caller,
                  "old invitations expire, finished games only if asked, and no game in play") {
  const ports::Summary waiting{.status = Status::waiting, .players = {"ann", ""}};
  change("old", waiting, on(1));
  change("fresh", waiting, on(5));
  change("slow", playing(), on(1));
  change("done", over(), on(1));
  change("just-done", playing(), on(1));
  change("just-done", over(), on(5));
  CHECK(expire({.now = on(9), .waiting_before = on(5)}) == Words{"old"});
  CHECK(expire({.now = on(9), .waiting_before = on(5), .finished_before = on(5)}) == Words{"done"});
  CHECK(load("old").empty());
  CHECK(listed({"ann"}) == Words{"just-done", "slow", "fresh"});
}

TEST_CASE_FIXTURE(Caller, "unfinished games that nobody has changed expire, if that is asked") {
  change("invitation", {.status = Status::waiting, .players = {"ann", ""}}, on(1));
  change("left", playing(), on(1));
  change("done", over(), on(1));
  change("slow", playing(), on(1));
  change("slow", playing(), on(5));
  CHECK(expire({.abandoned_before = on(5)}) == Words{"invitation", "left"});
  CHECK(load("left").empty());
  CHECK(listed({"ann"}) == Words{"slow", "done"});
}

TEST_CASE_FIXTURE(Caller, "the search for abandoned games goes page by page, and misses none") {
  SUBCASE("behind many that are kept") {
    add_games(1500, over());
    change("left", playing());
    CHECK(expire_batch({.abandoned_before = on(5)}).games.empty());
    CHECK(expire({.abandoned_before = on(5)}) == Words{"left"});
  }
  SUBCASE("of more than one batch deletes") {
    add_games(250, playing());
    CHECK(expire({.abandoned_before = on(5)}).size() == 250);
  }
}

TEST_CASE_FIXTURE(Caller, "long games expire a few at a time") {
  for (const char* game : {"a", "b", "c"}) append({{game, 0, Words(6000, "event"), over()}});
  CHECK(expire_batch({.finished_before = on(1)}).games.size() == 2);
  CHECK(expire({.finished_before = on(1)}).size() == 1);
}

}  // namespace
}  // namespace crownhead::test
