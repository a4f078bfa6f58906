// A move leaves its game's row as it was. Nobody who reads may be able to tell.
#include <fstream>

#include "sqlite_subject.hpp"
#include "store/backup.hpp"
#include "store/deletion.hpp"

namespace crownhead::test {
namespace {

using namespace std::chrono_literals;
using ports::Outcome;

struct RecentCaller : SqliteCaller {
  /// Each gives a later wake-up, and a card that names its rev.
  static ports::Append move(const GameId& game, Rev rev) {
    return {game,
            rev - 1,
            {"event"},
            {Status::playing, {"ann", "bob"}, at(static_cast<int>(rev)), std::to_string(rev)}};
  }

  void play(const GameId& game, Rev from, Rev to, Date date = {}) {
    Rev stored = from - 1;
    for (Rev rev = from; rev <= to; ++rev) {
      sqlite.games().append({move(game, rev)}, {}, date, [&](Outcome outcome) {
        REQUIRE(outcome == Outcome::stored);
        ++stored;
      });
    }
    sqlite.run_until([&] { return stored == to; });
  }

  void check_is_at(const GameId& game, Rev rev) {
    CHECK(std::ssize(load(game)) == rev);
    const auto listings = list({.players = {"ann"}, .limit = 9});
    const auto listing = std::ranges::find(listings, game, &ports::Listing::game);
    REQUIRE(listing != listings.end());
    CHECK(listing->summary.card == std::to_string(rev));
    const ports::Wake wake{at(static_cast<int>(rev)), game};
    CHECK(std::ranges::count(due({.until = wake.at, .limit = 9}).wakes, wake) == 1);
  }

  std::int64_t rev_in_row(const GameId& game) const {
    return sqlite.behind_its_back().integer("SELECT rev FROM games WHERE id = $1", game);
  }

  std::int64_t entries() const {
    return sqlite.behind_its_back().integer("SELECT count(*) FROM recent");
  }
};

TEST_CASE_FIXTURE(RecentCaller, "a move that is not in its game's row is read, and is played on") {
  play("a", 1, 3);
  REQUIRE(rev_in_row("a") == 1);
  SUBCASE("at once") {}
  SUBCASE("after a restart") {
    sqlite.reopen();
  }
  SUBCASE("from a backup") {
    const Scratch shelf;
    store::back_up(sqlite.folder.path, shelf.path / "copy", store::IfDamaged::refuse,
                   [] { return false; });
    sqlite.close();
    std::filesystem::remove_all(sqlite.folder.path);
    std::filesystem::rename(shelf.path / "copy", sqlite.folder.path);
    sqlite.reopen();
  }
  check_is_at("a", 3);
  CHECK(append({move("a", 2)}) == Outcome::conflict);
  play("a", 4, 4);
  check_is_at("a", 4);
}

TEST_CASE_FIXTURE(RecentCaller, "a move that was rolled back is not remembered") {
  play("a", 1, 2);
  sqlite.behind_its_back().execute(
      "CREATE TRIGGER damage BEFORE INSERT ON events WHEN new.body = 'bad' "
      "BEGIN SELECT raise(ABORT, 'damaged'); END");
  CHECK(append({move("a", 3), {"b", 0, {"bad"}, playing()}}) == Outcome::unknown);
  check_is_at("a", 2);
  play("a", 3, 3);
  check_is_at("a", 3);
}

TEST_CASE_FIXTURE(RecentCaller, "an old move goes into its row as others are played") {
  play("idle", 1, 3);
  play("busy", 1, 299, Date{2min});
  play("busy", 300, 300,
       Date{2min});  // A trim goes with the commit after the one that called for it.
  CHECK(rev_in_row("idle") == 3);
  CHECK(rev_in_row("busy") == 1);
  check_is_at("idle", 3);
  check_is_at("busy", 300);
}

TEST_CASE_FIXTURE(RecentCaller, "so it does on an idle server, and the game can go on") {
  play("a", 1, 5);
  check_is_at("a", 5);
  expire({.now = on(1)});
  CHECK(rev_in_row("a") == 5);
  CHECK(entries() == 1);
  play("a", 6, 6);
  check_is_at("a", 6);
}

TEST_CASE_FIXTURE(RecentCaller, "a damaged row does not keep old moves from being trimmed") {
  play("a", 1, 9);
  play("b", 1, 9);
  sqlite.behind_its_back().execute(
      "CREATE TRIGGER damage BEFORE UPDATE ON games WHEN old.id = 'a' "
      "BEGIN SELECT raise(ABORT, 'damaged'); END");
  expire({.now = on(1)});
  expire({.now = on(1)});
  CHECK(entries() == 2);
  check_is_at("a", 9);
  play("b", 10, 10);
  sqlite.reopen();
  check_is_at("a", 9);
  check_is_at("b", 10);
}

TEST_CASE_FIXTURE(RecentCaller, "no move is lost with a damaged table of recent moves") {
  play("a", 1, 3);
  play("b", 1, 1);
  play("c", 1, 2);
  play("a", 4, 5);
  sqlite.close();
  const std::int64_t offset = sqlite.behind_its_back().integer(
      "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size "
      "WHERE name = 'recent'");
  std::fstream{sqlite.folder.path / "crownhead.db"}.seekp(offset) << "damage";
  sqlite.reopen();
  CHECK(load("a").size() == 5);
  CHECK(load("c").size() == 2);
  CHECK(due({.until = at(5), .limit = 9}).wakes.size() == 3);
  check_is_at("b", 1);
  play("a", 6, 7);
  sqlite.reopen();
  check_is_at("a", 7);
}

TEST_CASE_FIXTURE(RecentCaller, "an old move never undoes the end of its game") {
  play("a", 1, 3);
  change("a", over());
  expire({.now = on(1)});
  CHECK(load("a").size() == 4);
  CHECK_FALSE(due({.until = at(9), .limit = 9}).any_pending);
}

TEST_CASE_FIXTURE(RecentCaller, "a game is abandoned from its last move, and not from its row") {
  play("a", 1, 1);
  play("a", 2, 2, Date{1min});
  CHECK(expire({.now = on(9), .abandoned_before = Date{1min}}).empty());
  CHECK(expire({.now = on(9), .abandoned_before = Date{2min}}) == Words{"a"});
}

TEST_CASE_FIXTURE(RecentCaller, "a game that gets a deleted one's number has none of its moves") {
  play("a", 1, 3);
  check_is_at("a", 3);
  REQUIRE(expire({.abandoned_before = on(1)}) == Words{"a"});
  play("b", 1, 1);
  check_is_at("b", 1);
  CHECK(append({move("a", 4)}) == Outcome::conflict);
}

TEST_CASE_FIXTURE(RecentCaller, "a game that an operator deletes in play takes no more moves") {
  play("a", 1, 3);
  check_is_at("a", 3);
  CHECK(store::delete_from_folder(sqlite.folder.path, "a").games == 1);
  CHECK(append({move("a", 4)}) == Outcome::conflict);
  CHECK(load("a").empty());
  CHECK(sqlite.behind_its_back().integer(
            "SELECT (SELECT count(*) FROM events) + (SELECT count(card) FROM recent)") == 0);
  CHECK(expire({}) == Words{"a"});
}

TEST_CASE_FIXTURE(RecentCaller, "however fast moves come, the recent ones are bounded") {
  play("idle", 1, 2);
  play("busy", 1, 68'000);
  play("busy", 68'001, 68'001);
  CHECK(entries() < 66'000);
  CHECK(rev_in_row("idle") == 2);
}

}  // namespace
}  // namespace crownhead::test
