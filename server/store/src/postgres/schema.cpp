#include "postgres/schema.hpp"

#include <vector>

#include "tables/schema.hpp"

namespace crownhead::store::postgres {
namespace {

// The tables that only PostgreSQL has in this form. A released script never changes.
constexpr const char* version_1 = R"sql(
  CREATE TABLE version (number bigint NOT NULL);
  INSERT INTO version VALUES (0);

  CREATE SEQUENCE game_numbers;
  CREATE TABLE games (
    number bigint PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    rev bigint NOT NULL,
    created bigint NOT NULL,
    changed bigint NOT NULL,
    status text NOT NULL,
    wake_at bigint,
    first_player text NOT NULL,
    second_player text NOT NULL,
    card bytea NOT NULL
  ) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 50000);
  CREATE INDEX games_by_wake ON games (wake_at, id) WHERE wake_at IS NOT NULL;
  CREATE INDEX games_at_rest ON games (status, changed) WHERE status <> 'playing';

  -- An event's rev is its place in its game, from 1.
  CREATE TABLE events (
    game bigint,
    rev bigint,
    body bytea NOT NULL,
    PRIMARY KEY (game, rev)
  );

  -- Searches for a Quick match. `game` is NULL while one waits, and empty if it ended unpaired.
  CREATE TABLE tickets (
    id text PRIMARY KEY,
    number bigserial,
    variant text NOT NULL,
    players text[] NOT NULL,
    held_at bigint NOT NULL,
    game text
  );
  CREATE INDEX tickets_waiting ON tickets (number) WHERE game IS NULL;

  CREATE FUNCTION wall_clock() RETURNS bigint VOLATILE
    RETURN (extract(epoch FROM clock_timestamp()) * 1000)::bigint;

  -- Service time was `time` at the date `advanced`.
  CREATE TABLE service (time bigint NOT NULL, advanced bigint, someone_off_bus bigint);
  INSERT INTO service VALUES (0);
)sql";

// Old nodes go on serving during a migration, so it first locks every table that it will alter. It
// takes them in the order of an old node's hello, or the two would deadlock. It lets go if they
// are long in coming, as during a dump, since the old nodes' queries wait behind it.
constexpr const char* locks_for_version_2 = R"sql(
  SET LOCAL lock_timeout = '200ms';
  DO $$ BEGIN
    LOOP
      BEGIN
        LOCK forgotten, links, tickets;
        EXIT;
      EXCEPTION WHEN lock_not_available THEN
        PERFORM pg_sleep(0.5);
      END;
    END LOOP;
  END $$;
  SET LOCAL lock_timeout TO DEFAULT;
)sql";

constexpr const char* version_2 = R"sql(
  ALTER TABLE tickets
    ADD COLUMN network text NOT NULL DEFAULT '',
    ADD COLUMN takes_any boolean NOT NULL DEFAULT FALSE,
    ADD COLUMN bot boolean NOT NULL DEFAULT FALSE,
    ADD COLUMN takes_bots boolean NOT NULL DEFAULT FALSE;

  CREATE TABLE no_shows (
    id text COLLATE "C" PRIMARY KEY,
    player text NOT NULL,
    network text NOT NULL,
    opponent text NOT NULL,
    pending boolean NOT NULL,
    until bigint NOT NULL
  );
)sql";

std::int64_t version_of(Connection& connection) {
  sql::Rows found = connection.query(
      "SELECT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'crownhead'), "
      "EXISTS (SELECT FROM pg_tables WHERE schemaname = 'crownhead' AND tablename = 'version')");
  // IF NOT EXISTS would need the right to create a schema, even where the operator has made it.
  if (!found.only().truth(0)) connection.execute("CREATE SCHEMA crownhead");
  return found.truth(1) ? connection.integer("SELECT number FROM version") : 0;
}

}  // namespace

Scripts released_scripts() {
  static const std::vector<std::string> scripts = [] {
    std::vector<std::string> all = tables::migrations(tables::Dialect::postgres);
    all.at(0) += version_1;
    all.at(1) = locks_for_version_2 + all.at(1) + version_2;
    return all;
  }();
  return scripts;
}

void bring_up_to_date(Connection& connection, Scripts scripts) {
  const std::int64_t version = version_of(connection);
  if (version >= std::ssize(scripts)) return;
  for (const std::string& script : scripts.subspan(version)) connection.execute(script);
  connection.query("UPDATE version SET number = $1", std::ssize(scripts));
}

}  // namespace crownhead::store::postgres
