#include "postgres/event_log.hpp"

#include <algorithm>
#include <array>

#include "postgres/binary.hpp"
#include "tables/games.hpp"

namespace crownhead::store::postgres::event_log {

void tails(sql::Connection& connection, std::span<const Known> known,
           std::span<std::optional<ports::Tail>> tails) {
  // OFFSET 0 keeps each look-up a look-up, whatever the planner thinks of the tables' sizes.
  sql::Rows rows = connection.query(
      "SELECT place, game.rev, body FROM unnest($1, $2) WITH ORDINALITY AS known (id, rev, place) "
      "JOIN LATERAL (SELECT number, rev FROM games WHERE id = known.id OFFSET 0) game ON true "
      "LEFT JOIN LATERAL (SELECT rev, body FROM events "
      "  WHERE events.game = game.number AND rev > known.rev OFFSET 0) event ON true "
      "ORDER BY place, event.rev",
      column(known, &Known::game), column(known, &Known::rev));
  std::ranges::fill(tails, ports::Tail{});
  while (rows.next()) {
    ports::Tail& tail = *tails[rows.integer(0) - 1];
    tail.rev = rows.integer(1);
    if (!rows.is_null(2)) tail.events.push_back(rows.text(2));
  }
}

std::vector<std::string> load(sql::Connection& connection, const GameId& game) {
  std::array<std::optional<ports::Tail>, 1> found;
  tails(connection, std::array{Known{game, 0}}, found);
  ports::Tail& whole = *found.front();
  if (std::ssize(whole.events) != whole.rev) throw Damage{"game " + game + " has lost events"};
  return std::move(whole.events);
}

std::vector<Rev> revs(sql::Connection& connection, const std::vector<GameId>& games) {
  sql::Rows rows = connection.query(
      "SELECT (SELECT rev FROM games WHERE id = asked.id) "
      "FROM unnest($1) WITH ORDINALITY AS asked (id, place) ORDER BY place",
      column(games));
  std::vector<Rev> revs;
  while (rows.next()) revs.push_back(rows.integer(0));
  return revs;
}

ports::DuePage due(sql::Connection& connection, const ports::DueQuery& query) {
  const ports::Wake after = query.after.value_or(ports::Wake{.at = Time::min()});
  ports::DuePage page{
      .any_pending =
          connection.query("SELECT FROM games WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT 1")
              .next()};
  sql::Rows rows = connection.query(
      "SELECT wake_at, id FROM games WHERE (wake_at, id) > ($1, $2) AND wake_at <= $3 "
      "ORDER BY wake_at, id LIMIT $4",
      after.at, after.game, query.until, tables::games::as_limit(query.limit));
  while (rows.next()) page.wakes.push_back({*rows.moment<Time>(0), rows.text(1)});
  return page;
}

bool erase(sql::Connection& connection, const GameId& game, Rev rev) {
  sql::Rows erased =
      connection.query("DELETE FROM games WHERE id = $1 AND rev = $2 RETURNING number", game, rev);
  if (!erased.next()) return false;
  connection.run("DELETE FROM events WHERE game = $1", erased.integer(0));
  return true;
}

}  // namespace crownhead::store::postgres::event_log
