#include "postgres/tickets.hpp"

#include "postgres/binary.hpp"
#include "tables/player_lines.hpp"

namespace crownhead::store::postgres::tickets {
namespace {

using ports::Ticket;

void withdraw(sql::Connection& connection, const std::vector<PlayerId>& players) {
  connection.query("UPDATE tickets SET game = '' WHERE game IS NULL AND players && $1",
                   column(players));
}

void hold(sql::Connection& connection, const std::vector<Ticket>& held, Time now) {
  connection.query(
      "INSERT INTO tickets (id, variant, players, held_at) "
      "SELECT id, variant, string_to_array(rtrim(players, E'\\n'), E'\\n'), $4 "
      "FROM unnest($1, $2, $3) AS held (id, variant, players) "
      "ON CONFLICT (id) DO UPDATE SET players = excluded.players, held_at = $4",
      column(held, &Ticket::id), column(held, &Ticket::variant),
      column(held, [](const Ticket& ticket) { return as_lines(ticket.players); }), now);
}

ports::QueueView view_after(sql::Connection& connection, const ports::QueueChange& change) {
  ports::QueueView view;
  sql::Rows ended = connection.query(
      "SELECT id, game FROM tickets WHERE id = ANY ($1 || $2) AND game IS NOT NULL",
      column(change.held, &Ticket::id), column(change.dropped));
  while (ended.next()) view.ended.emplace(ended.text(0), ended.text(1));

  sql::Rows waiting = connection.query(
      "SELECT id, variant, array_to_string(players, E'\\n') FROM ("
      "  SELECT DISTINCT ON (variant, players[1]) * FROM tickets "
      "  WHERE game IS NULL AND held_at > $1 ORDER BY variant, players[1], number DESC) latest "
      "ORDER BY number LIMIT $2",
      change.now - ports::ticket_lease, std::int64_t{ports::most_tickets_shown});
  while (waiting.next()) {
    view.waiting.push_back({waiting.text(0), waiting.text(1), from_lines(waiting.text(2))});
  }
  return view;
}

}  // namespace

ports::QueueView update(sql::Connection& connection, const ports::QueueChange& change) {
  // A crash may undo this, but no pairing that follows from it: tickets are held again, or lapse.
  connection.execute("SET LOCAL synchronous_commit = off");
  if (!change.playing.empty()) withdraw(connection, change.playing);
  if (!change.dropped.empty()) {
    connection.query("DELETE FROM tickets WHERE id = ANY ($1) AND game IS NULL",
                     column(change.dropped));
  }
  if (!change.held.empty()) hold(connection, change.held, change.now);
  return view_after(connection, change);
}

ports::Outcome pair(sql::Connection& connection, const BySeat<ports::TicketId>& tickets,
                    const Write& game) {
  auto outcome = ports::Outcome::conflict;
  sql::Rows both = connection.query(
      "SELECT count(*), string_agg(array_to_string(players, E'\\n'), E'\\n') FROM tickets "
      "WHERE id IN ($1, $2) AND game IS NULL",
      tickets.first, tickets.second);
  if (both.only().integer(0) != 2) return outcome;
  append_all(connection, {&game, 1}, {&outcome, 1});
  if (outcome != ports::Outcome::stored) return outcome;
  connection.query("UPDATE tickets SET game = $3 WHERE id IN ($1, $2)", tickets.first,
                   tickets.second, game.appends.front().game);
  withdraw(connection, from_lines(both.text(1)));
  return outcome;
}

void expire(sql::Connection& connection) {
  connection.query("DELETE FROM tickets WHERE held_at < (SELECT time FROM service) - $1",
                   ports::ticket_memory);
}

}  // namespace crownhead::store::postgres::tickets
