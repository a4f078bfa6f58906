#include "games.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "../status_words.hpp"

namespace crownhead::store::postgres::games {
namespace {

constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

std::int64_t limit_of(std::size_t limit) {
  return static_cast<std::int64_t>(std::min<std::uint64_t>(limit, unbounded));
}

}  // namespace

void tails(Connection& connection, std::span<const Known> known,
           std::span<std::optional<ports::Tail>> tails) {
  // OFFSET 0 keeps each look-up a look-up, whatever the planner thinks of the tables' sizes.
  Table rows = connection.query(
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
    if (rows.binary(2)) tail.events.push_back(rows.text(2));
  }
}

std::vector<std::string> load(Connection& connection, const GameId& game) {
  std::array<std::optional<ports::Tail>, 1> found;
  tails(connection, std::array{Known{game, 0}}, found);
  ports::Tail& whole = *found.front();
  if (std::ssize(whole.events) != whole.rev) throw Damage{"game " + game + " has lost events"};
  return std::move(whole.events);
}

std::vector<Rev> revs(Connection& connection, const std::vector<GameId>& games) {
  Table rows = connection.query(
      "SELECT (SELECT rev FROM games WHERE id = asked.id) "
      "FROM unnest($1) WITH ORDINALITY AS asked (id, place) ORDER BY place",
      column(games));
  std::vector<Rev> revs;
  while (rows.next()) revs.push_back(rows.integer(0));
  return revs;
}

ports::DuePage due(Connection& connection, const ports::DueQuery& query) {
  const ports::Wake after = query.after.value_or(ports::Wake{.at = Time::min()});
  ports::DuePage page{
      .any_pending =
          connection.query("SELECT FROM games WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT 1")
              .next()};
  Table rows = connection.query(
      "SELECT wake_at, id FROM games WHERE (wake_at, id) > ($1, $2) AND wake_at <= $3 "
      "ORDER BY wake_at, id LIMIT $4",
      after.at, after.game, query.until, limit_of(query.limit));
  while (rows.next()) page.wakes.push_back({*rows.moment<Time>(0), rows.text(1)});
  return page;
}

std::vector<ports::Listing> list(Connection& connection, const ports::ListQuery& query) {
  Table rows = connection.query(
      "SELECT number, id, created, status, first_player, second_player, wake_at, card FROM games "
      "WHERE number = ANY (ARRAY ("
      "  SELECT game FROM unnest($1) AS holder, unnest(ARRAY[false, true]) AS ended, LATERAL ("
      "    SELECT game FROM listings WHERE player = holder AND finished = ended AND game < $3 "
      "    ORDER BY game DESC LIMIT $4) page "
      "  WHERE ended = coalesce($2, ended))) "
      "ORDER BY number DESC LIMIT $4",
      column(query.players), query.finished, query.before.value_or(unbounded),
      limit_of(query.limit));
  std::vector<ports::Listing> listings;
  while (rows.next()) {
    listings.push_back({.number = rows.integer(0),
                        .game = rows.text(1),
                        .created = *rows.moment<Date>(2),
                        .summary = {.status = status_named(rows.text(3)),
                                    .players = {rows.text(4), rows.text(5)},
                                    .wake_at = rows.moment<Time>(6),
                                    .card = rows.text(7)}});
  }
  return listings;
}

std::size_t count_unfinished(Connection& connection, const std::vector<PlayerId>& players) {
  return connection
      .query("SELECT count(DISTINCT game) FROM listings WHERE player = ANY ($1) AND NOT finished",
             column(players))
      .only()
      .integer(0);
}

std::vector<GameId> expire(Connection& connection, const ports::Expiry& expiry) {
  Table rows = connection.query(R"sql(
    WITH deleted AS (
      DELETE FROM games WHERE number = ANY (ARRAY (
        SELECT number FROM games
        WHERE status = 'waiting' AND changed < $1 OR status = 'over' AND changed < $2
        LIMIT 100 FOR UPDATE SKIP LOCKED))
      RETURNING number, id
    ), unlogged AS (
      DELETE FROM events WHERE game = ANY (ARRAY (SELECT number FROM deleted))
    ), unlisted AS (
      DELETE FROM listings WHERE game = ANY (ARRAY (SELECT number FROM deleted))
    )
    SELECT id FROM deleted)sql",
                                expiry.waiting_before, expiry.finished_before);
  std::vector<GameId> deleted;
  while (rows.next()) deleted.push_back(rows.text(0));
  return deleted;
}

}  // namespace crownhead::store::postgres::games
