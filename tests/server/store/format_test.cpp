#include "sqlite/format.hpp"

#include "sqlite/event_log.hpp"
#include "sqlite_subject.hpp"
#include "undated_tokens.hpp"

namespace crownhead::test {
namespace {

using doctest::Contains;
using store::sqlite::Connection;
using store::sqlite::released_migrations;

TEST_CASE_FIXTURE(SqliteCaller, "a database that cannot be served is refused and left untouched") {
  change("a", playing());
  const std::string log = sqlite.folder.contents().at("crownhead.db-wal");
  sqlite.close();
  std::string file = sqlite.folder.contents().at("crownhead.db");
  const auto alter = [&](const char* sql) { sqlite.behind_its_back().execute(sql); };

  const char* cause = "";
  SUBCASE("a damaged header") {
    sqlite.folder.write("crownhead.db", file.replace(0, 6, "Broken"));
    cause = "not a database";
  }
  SUBCASE("a damaged schema") {
    sqlite.folder.write("crownhead.db", file.replace(file.find("TABLE games"), 5, "?????"));
    cause = "malformed database schema";
  }
  SUBCASE("a missing table") {
    alter("DROP TABLE links");
    cause = "its schema lacks links.";
  }
  SUBCASE("a newer format") {
    alter("PRAGMA user_version = 999");
    cause = "newer version of Crownhead (storage format 999";
  }
  SUBCASE("another application's") {
    alter("PRAGMA application_id = 0; PRAGMA user_version = 0; PRAGMA journal_mode = DELETE");
    cause = "another application";
  }
  SUBCASE("an empty file beside a log") {
    sqlite.folder.write("crownhead.db", "");
    sqlite.folder.write("crownhead.db-wal", log);
    cause = "missing or empty";
  }
  const auto before = sqlite.folder.contents();
  CHECK_THROWS_WITH(sqlite.reopen(), Contains{cause});
  CHECK((sqlite.folder.contents() == before));
}

TEST_CASE_FIXTURE(SqliteCaller, "a newer format that is still only in the log is refused too") {
  sqlite.behind_its_back().execute("PRAGMA user_version = 999");
  const Scratch crashed;
  auto before = sqlite.folder.contents();
  before.erase("crownhead.db-shm");
  for (const auto& [name, content] : before) crashed.write(name, content);

  CHECK_THROWS_WITH(store::SqliteStore(crashed.path, {}), Contains{"newer version"});
  auto after = crashed.contents();
  after.erase("crownhead.db-shm");
  CHECK((after == before));
}

TEST_CASE_FIXTURE(SqliteCaller, "a second server is kept out while the first goes on") {
  CHECK_THROWS_WITH(store::SqliteStore(sqlite.folder.path, {}),
                    Contains{"in use by another server"});
  change("a", playing());
}

TEST_CASE("the wake-ups of format 1 still come") {
  Connection database = Connection::in_memory();
  migrate(database, released_migrations().first(1));
  database.execute(
      "INSERT INTO games VALUES (1, 'timed', 1, 1, 0, 0, 'playing', 70, 'ann', 'bob', ''), "
      "(2, 'untimed', 1, 2, 0, 0, 'playing', NULL, 'ann', 'bob', '')");
  migrate(database);
  const ports::DuePage page =
      store::sqlite::event_log::due(database, {.until = at(70), .limit = 9});
  CHECK(page.wakes == std::vector<ports::Wake>{{at(70), "timed"}});
  CHECK(page.any_pending);
}

TEST_CASE_FIXTURE(
    SqliteCaller,
    "the links of format 2 expire from the first sweep on, and its forgotten tokens never") {
  sqlite.close();
  std::filesystem::remove(sqlite.folder.path / "crownhead.db");
  {
    Connection database{sqlite.folder.path / "crownhead.db", Connection::Access::create};
    migrate(database, released_migrations().first(2));
    database.execute(undated_tokens);
  }
  sqlite.reopen();
  check_undated_tokens(*this);
}

TEST_CASE("migrations run from where a database stands, and all of them or none") {
  const std::string released = released_migrations().front();
  const std::string good = "ALTER TABLE service ADD COLUMN moves INTEGER NOT NULL DEFAULT 7";
  Connection database = Connection::in_memory();
  migrate(database, Words{released});

  CHECK_THROWS(migrate(database, Words{released, good, "DROP TABLE absent"}));
  CHECK(database.integer("PRAGMA user_version") == 1);
  CHECK_THROWS(database.integer("SELECT moves FROM service"));

  CHECK_NOTHROW(check_format(database, Words{released, good}));
  migrate(database, Words{released, good});
  CHECK(database.integer("PRAGMA user_version") == 2);
  CHECK(database.integer("SELECT moves FROM service") == 7);
}

}  // namespace
}  // namespace crownhead::test
