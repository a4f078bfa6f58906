#include "sqlite/recovery.hpp"

#include <fmt/core.h>

#include <string>

namespace crownhead::store::sqlite {
namespace {

bool recent_is_readable(Connection& database) try {
  database.integer("SELECT count(card) FROM recent");
  return true;
} catch (const Damage&) {
  return false;
}

}  // namespace

bool recover_recent_moves(Connection& database) {
  if (recent_is_readable(database)) return false;
  database.transact([&] {
    // Dropping a table reads its pages, and renaming it does not.
    const std::string definition =
        database.query("SELECT sql FROM sqlite_schema WHERE name = 'recent'").only().text(0);
    database.execute(fmt::format("ALTER TABLE recent RENAME TO damaged_{}; {}",
                                 database.integer("PRAGMA schema_version"), definition));
    // A wake-up that comes early does no harm.
    database.execute(R"sql(
      UPDATE games SET rev = rev + later.events, last_event = later.last, wake_at = wake_from
      FROM (
        SELECT game, count(*) AS events, max(events.number) AS last
        FROM events CROSS JOIN games ON games.number = game
        WHERE events.number > (SELECT min(last_event) FROM games WHERE status = 'playing')
          AND events.number > last_event
        GROUP BY game) AS later
      WHERE number = later.game)sql");
  });
  return true;
}

}  // namespace crownhead::store::sqlite
