#include "sqlite/format.hpp"

#include <fmt/core.h>

#include <set>
#include <string>
#include <vector>

#include "tables/schema.hpp"

namespace crownhead::store::sqlite {
namespace {

/// "Crwn", in the field of the file's header that names its application.
constexpr std::int64_t application_id = 0x4372776e;

// The event log's tables. A released script never changes.
constexpr const char* format_1 = R"sql(
  -- One log for all games, so that a commit of many games' moves fills a few adjacent pages.
  -- Each event points to the one before it in its game.
  CREATE TABLE events (
    number INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    previous INTEGER,
    body TEXT NOT NULL
  ) STRICT;

  CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    rev INTEGER NOT NULL,
    last_event INTEGER,
    created INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    status TEXT NOT NULL,
    wake_at INTEGER,
    first_player TEXT NOT NULL,
    second_player TEXT NOT NULL,
    card TEXT NOT NULL
  ) STRICT;
  CREATE INDEX games_by_wake ON games (wake_at, id) WHERE wake_at IS NOT NULL;
  CREATE INDEX games_at_rest ON games (status, changed) WHERE status <> 'playing';

  CREATE TABLE service (time INTEGER NOT NULL) STRICT;
  INSERT INTO service VALUES (0);

  -- Rewritten to find out whether a disk that was full has room again.
  CREATE TABLE padding (bytes BLOB NOT NULL) STRICT;
  INSERT INTO padding VALUES (x'');
)sql";

constexpr const char* format_2 = R"sql(
  -- Each move with a clock changes wake_at. The index is on a bound that seldom has to change.
  ALTER TABLE games ADD COLUMN wake_from INTEGER;
  UPDATE games SET wake_from = wake_at WHERE wake_at IS NOT NULL;
  DROP INDEX games_by_wake;
  CREATE INDEX games_by_wake ON games (wake_from) WHERE wake_from IS NOT NULL;
)sql";

constexpr const char* format_3 = R"sql(
  -- A game's latest entry holds what its moves have changed of its row in games. One with no rev
  -- says that the row has been written since.
  CREATE TABLE recent (
    entry INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    rev INTEGER,
    last_event INTEGER,
    wake_at INTEGER,
    card TEXT
  ) STRICT;
)sql";

std::int64_t format_of(Connection& database) {
  return database.integer("PRAGMA user_version");
}

std::set<std::string> columns_of(Connection& database) {
  std::set<std::string> columns;
  sql::Rows rows = database.query(
      "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c "
      "WHERE t.type = 'table'");
  while (rows.next()) columns.insert(rows.text(0));
  return columns;
}

}  // namespace

Migrations released_migrations() {
  static const std::vector<std::string> scripts = [] {
    std::vector<std::string> all = tables::migrations(tables::Dialect::sqlite);
    all.front() += format_1;
    all.insert(all.begin() + 1, format_2);
    all.at(2) += format_3;
    return all;
  }();
  return scripts;
}

int schema_version(Connection& database) {
  return static_cast<int>(format_of(database)) - 1;
}

void check_format(Connection& database, Migrations migrations) {
  const std::int64_t owner = database.integer("PRAGMA application_id");
  const std::int64_t format = format_of(database);
  if (owner == application_id && format > std::ssize(migrations)) {
    throw Failure{fmt::format(
        "it is from a newer version of Crownhead (storage format {}; this version reads up to {})",
        format, migrations.size())};
  }
  const std::set<std::string> columns = columns_of(database);
  if (owner == 0 && format == 0 && columns.empty()) return;
  if (owner != application_id || format < 1) throw Failure{"it belongs to another application"};

  Connection model = Connection::in_memory();
  migrate(model, migrations.first(format));
  for (const std::string& column : columns_of(model)) {
    if (!columns.contains(column)) throw Damage{"its schema lacks " + column};
  }
  database.integer("SELECT time FROM service");
}

void migrate(Connection& database, Migrations migrations) {
  const std::int64_t format = format_of(database);
  if (format == std::ssize(migrations)) return;
  database.transact([&] {
    for (const std::string& script : migrations.subspan(format)) database.execute(script);
    database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                 application_id, migrations.size()));
  });
}

}  // namespace crownhead::store::sqlite
