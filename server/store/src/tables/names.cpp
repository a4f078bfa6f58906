#include "tables/names.hpp"

#include "ports/player_store.hpp"

namespace crownhead::store::tables::names {

std::vector<std::string> of(sql::Connection& database, const std::vector<PlayerId>& players) {
  std::vector<std::string> found;
  found.reserve(players.size());
  for (const PlayerId& player : players) {
    std::string& name = found.emplace_back();
    if (player.empty()) continue;
    sql::Rows rows = database.query("SELECT name FROM names WHERE player = $1", player);
    if (rows.next()) name = rows.text(0);
  }
  return found;
}

void set(sql::Connection& database, const std::vector<PlayerId>& players, const std::string& name,
         Date now) {
  for (const PlayerId& player : players) {
    database.run("DELETE FROM names WHERE player = $1", player);
    if (name.empty()) continue;
    database.run("INSERT INTO names (player, name, checked) VALUES ($1, $2, $3)", player, name,
                 now);
  }
}

void share(sql::Connection& database, const std::vector<PlayerId>& players, Date now) {
  for (const std::string& name : of(database, players)) {
    if (!name.empty()) return set(database, players, name, now);
  }
}

bool expire(sql::Connection& database, Date now) {
  constexpr std::int64_t at_once = 100;
  std::vector<PlayerId> due;
  for (sql::Rows rows =
           database.query("SELECT player FROM names WHERE checked < $1 ORDER BY checked LIMIT $2",
                          now - ports::keep_idle_tokens, at_once);
       rows.next();) {
    due.push_back(rows.text(0));
  }
  for (const PlayerId& player : due) {
    database.run(
        "DELETE FROM names WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM listings WHERE player = "
        "$1)",
        player);
    database.run("UPDATE names SET checked = $2 WHERE player = $1", player, now);
  }
  return std::ssize(due) == at_once;
}

}  // namespace crownhead::store::tables::names
