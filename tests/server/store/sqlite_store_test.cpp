#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "sqlite_subject.hpp"

namespace crownhead::test {

std::unique_ptr<Subject> make_subject() {
  return std::make_unique<SqliteSubject>();
}

namespace {

using ports::Outcome;

/// While it lives, no file of this process can be written past `bytes`, as on a full disk.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(std::uintmax_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }

  ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

/// Asks for all the appends while the writer is held, so that two commits at most carry them.
std::vector<Outcome> append_together(SqliteSubject& sqlite,
                                     const std::vector<ports::Append>& appends) {
  std::vector<Outcome> outcomes;
  {
    const std::scoped_lock hold{sqlite.commit_gate};
    for (const auto& append : appends) {
      sqlite.games().append({append}, {}, {},
                            [&](Outcome outcome) { outcomes.push_back(outcome); });
    }
  }
  sqlite.run_until([&] { return outcomes.size() == appends.size(); });
  return outcomes;
}

TEST_CASE_FIXTURE(SqliteCaller, "one commit carries all that gathered during the last") {
  std::vector<ports::Append> appends(200, {"", 0, {"event"}, playing()});
  for (std::size_t i = 0; i < appends.size(); ++i) appends[i].game = std::to_string(i);
  CHECK(append_together(sqlite, appends) == std::vector(200, Outcome::stored));
  CHECK(sqlite.commits <= 2);
}

TEST_CASE_FIXTURE(SqliteCaller, "a read does not wait for the writer") {
  change("a", playing());
  const std::scoped_lock hold{sqlite.commit_gate};
  sqlite.games().append({}, at(1), {}, [](Outcome) {});
  CHECK(load("a") == Words{"event"});
}

TEST_CASE_FIXTURE(SqliteCaller,
                  "a write waits for a lock that another connection holds for a moment") {
  change("a", playing());
  auto other = sqlite.behind_its_back();
  other.execute("BEGIN IMMEDIATE");
  // SQLite does not tell of a connection that waits, so the lock is held for long enough to be met.
  const std::jthread release{[&] {
    std::this_thread::sleep_for(Duration{300});
    other.execute("COMMIT");
  }};
  CHECK(append({{"a", 1, {"move"}, playing()}}) == Outcome::stored);
}

TEST_CASE_FIXTURE(SqliteCaller, "closing finishes the writes that were asked for") {
  for (Rev rev = 0; rev < 50; ++rev) {
    sqlite.games().append({{"a", rev, {"event"}, playing()}}, {}, {}, [](Outcome) {});
  }
  sqlite.reopen();
  CHECK(load("a").size() == 50);
}

TEST_CASE_FIXTURE(SqliteCaller,
                  "with room for a page but not a game, the probe fails until there is more") {
  change("a", playing());
  sqlite.reopen();
  Outcome new_game{};
  Outcome probe{};
  Outcome probe_before{};
  {
    // Nothing is checked in here, since the test's own output may be a file.
    const FileSizeLimit three_pages{12'500};
    probe_before = append({}, at(1));
    new_game = append({{"b", 0, {"event"}, playing()}});
    probe = append({}, at(2));
  }
  CHECK(probe_before == Outcome::stored);
  CHECK(new_game == Outcome::unknown);
  CHECK(probe == Outcome::unknown);
  CHECK(load("b").empty());

  CHECK(append({}, at(3)) == Outcome::stored);
  change("b", playing());
  CHECK(listed({"ann"}) == Words{"b", "a"});
}

TEST_CASE_FIXTURE(SqliteCaller, "a game that cannot be written fails alone in its commit") {
  sqlite.behind_its_back().execute(
      "CREATE TRIGGER damage BEFORE INSERT ON events WHEN new.body = 'bad' "
      "BEGIN SELECT raise(ABORT, 'damaged'); END");
  CHECK(append_together(sqlite, {{"a", 0, {"good"}, playing()},
                                 {"b", 0, {"good"}, playing()},
                                 {"c", 0, {"bad"}, playing()},
                                 {"d", 0, {"good"}, playing()}}) ==
        std::vector{Outcome::stored, Outcome::stored, Outcome::unknown, Outcome::stored});
  CHECK(listed({"ann"}) == Words{"d", "b", "a"});
}

TEST_CASE_FIXTURE(SqliteCaller, "a game with a broken chain of events is never read in part") {
  append({{"whole", 0, {"one"}, playing()}, {"broken", 0, {"one", "two", "three"}, playing()}});
  const char* damage = "";
  SUBCASE("a gap") {
    damage = "DELETE FROM events WHERE body = 'two'";
  }
  SUBCASE("a loop") {
    damage = "UPDATE events SET previous = number WHERE body = 'two'";
  }
  SUBCASE("another game's event") {
    damage = "UPDATE events SET previous = 1 WHERE body = 'two'";
  }
  sqlite.behind_its_back().execute(damage);
  CHECK_FALSE(wait_for<std::optional<Words>>([&](auto done) {
                sqlite.games().load("broken", done);
              }).has_value());
  CHECK(load("whole") == Words{"one"});
}

TEST_CASE_FIXTURE(SqliteCaller, "expiry goes in batches, and leaves no row behind") {
  std::vector<ports::Append> appends(150, {"", 0, {"one", "two"}, over()});
  for (std::size_t i = 0; i < appends.size(); ++i) appends[i].game = std::to_string(i);
  append(appends, {}, on(1));
  CHECK(expire_batch({.finished_before = on(2)}).games.size() == 100);
  CHECK(expire_batch({.finished_before = on(2)}).games.size() == 50);
  CHECK(sqlite.behind_its_back().integer(
            "SELECT (SELECT count(*) FROM events) + (SELECT count(*) FROM listings)") == 0);
}

}  // namespace
}  // namespace crownhead::test
