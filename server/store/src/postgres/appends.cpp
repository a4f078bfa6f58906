#include "postgres/appends.hpp"

#include <algorithm>
#include <set>

#include "ports/notification_store.hpp"
#include "postgres/binary.hpp"
#include "tables/status_words.hpp"

namespace crownhead::store::postgres {
namespace {

// One statement, so that no lock is held while the network is waited for. Every server locks games
// in the same order, so that none can deadlock.
constexpr const char* append_steps = R"sql(
  WITH held AS MATERIALIZED (
    SELECT * FROM games WHERE id = ANY ($2) ORDER BY id FOR UPDATE
  ), asked AS (
    SELECT asked.*, held.number, coalesce(held.rev, 0) AS found, held.status AS old_status,
           held.first_player AS old_first, held.second_player AS old_second
    FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) WITH ORDINALITY AS asked
         (write, id, expected, rev, changed, status, wake_at, first_player, second_player, card,
          place)
    LEFT JOIN held USING (id)
  ), granted AS (
    SELECT *, coalesce(number, nextval('game_numbers')) AS game FROM asked
    WHERE write NOT IN (SELECT write FROM asked WHERE found <> expected)
    ORDER BY place
  ), summarised AS (
    INSERT INTO games
      (number, id, rev, created, changed, status, wake_at, first_player, second_player, card)
    SELECT game, id, rev, changed, changed, status, wake_at, first_player, second_player, card
    FROM granted
    ON CONFLICT (id) DO UPDATE SET
      rev = excluded.rev, changed = excluded.changed, status = excluded.status,
      wake_at = excluded.wake_at, first_player = excluded.first_player,
      second_player = excluded.second_player, card = excluded.card
  ), logged AS (
    INSERT INTO events (game, rev, body)
    SELECT game, event.rev, body
    FROM unnest($11, $12, $13) AS event (place, rev, body) JOIN granted USING (place)
  ), relisted AS (
    UPDATE listings SET finished = NOT finished
    WHERE game = ANY (ARRAY (
      SELECT game FROM granted WHERE (status = 'over') <> (old_status = 'over')))
  ), listed AS (
    -- Someone who already sat there is listed, or has asked to be forgotten.
    INSERT INTO listings (player, finished, game)
    SELECT player, status = 'over', game
    FROM granted,
         LATERAL (VALUES (first_player, old_first), (second_player, old_second)) seat (player, was)
    WHERE player NOT IN ('', coalesce(was, '')) AND (number IS NULL OR NOT EXISTS (
      SELECT FROM listings WHERE game = granted.game AND player = seat.player OFFSET 0))
    ON CONFLICT DO NOTHING
  ))sql";

// What tables::outbox::add does. A move waits for no lock on the outbox: a row that it skips is
// found to be replaced when it is claimed.
constexpr const char* notify_steps = R"sql(
  , notified AS (
    SELECT id AS game, rev, changed, player, kind, due
    FROM unnest($14, $15, $16, $17) AS notification (place, player, kind, due)
    JOIN granted USING (place)
  ), replaced AS (
    DELETE FROM outbox WHERE ctid = ANY (ARRAY (
      SELECT waiting.ctid FROM notified, LATERAL (
        SELECT ctid FROM outbox
        WHERE game = notified.game AND player = notified.player AND NOT leased
        FOR UPDATE SKIP LOCKED) AS waiting))
  ), posted AS (
    INSERT INTO outbox (game, subscription, rev, token, service, player, kind, made, due)
    SELECT game, id, rev, token, service, player, kind, changed, due FROM notified, LATERAL (
      SELECT id, token, service FROM subscriptions
      WHERE token = ANY (player || ARRAY (
        SELECT token FROM links WHERE player = notified.player LIMIT $18))
      ORDER BY renewed + 0 DESC LIMIT $19) AS newest
    ON CONFLICT DO NOTHING
  ))sql";

/// Gives the writes that were stored. Most have no notifications, and are spared those steps.
const char* append_statement(bool notifies) {
  constexpr const char* result = " SELECT write FROM granted";
  static const std::string plain = std::string{append_steps} + result;
  static const std::string notifying = std::string{append_steps} + notify_steps + result;
  return (notifies ? notifying : plain).c_str();
}

struct GameRow {
  std::int64_t write;
  const ports::Append* append;
  Date date;
};

struct EventRow {
  std::int64_t place;  ///< Of its game's row, from 1.
  Rev rev;
};

struct NotificationRow {
  std::int64_t place;  ///< Of its game's row, from 1.
  std::string_view player;
  std::string_view kind;
  Date due;
};

/// No game may come twice.
void append_at_once(sql::Connection& connection, std::span<const Write> writes,
                    std::span<ports::Outcome> outcomes) {
  std::vector<GameRow> games;
  std::vector<EventRow> events;
  std::vector<NotificationRow> notifications;
  Array cards{sql::Type::bytes};
  Array bodies{sql::Type::bytes};
  for (std::int64_t write = 0; write < std::ssize(writes); ++write) {
    for (const ports::Append& append : writes[write].appends) {
      games.push_back({write, &append, writes[write].date});
      cards.add({sql::Type::bytes, append.summary.card});
      for (const auto& [player, kind] : append.notifications) {
        notifications.push_back(
            {std::ssize(games), player, name_of(kind), writes[write].date + append.notify_after});
      }
      Rev rev = append.expected;
      for (const std::string& event : append.events) {
        events.push_back({std::ssize(games), ++rev});
        bodies.add({sql::Type::bytes, event});
      }
    }
  }
  const auto each = [&](auto pick) {
    return column(games, [&](const GameRow& row) { return pick(*row.append); });
  };
  using Game = const ports::Append&;
  const auto run = [&](const auto&... more) {
    return connection.query(
        append_statement(sizeof...(more) > 0), column(games, &GameRow::write),
        each([](Game game) { return game.game; }), each([](Game game) { return game.expected; }),
        each([](Game game) { return game.expected + std::ssize(game.events); }),
        column(games, &GameRow::date),
        each([](Game game) { return word_for(game.summary.status); }),
        each([](Game game) { return game.summary.wake_at; }),
        each([](Game game) { return game.summary.players.first; }),
        each([](Game game) { return game.summary.players.second; }), cards,
        column(events, &EventRow::place), column(events, &EventRow::rev), bodies, more...);
  };
  sql::Rows stored = notifications.empty()
                         ? run()
                         : run(column(notifications, &NotificationRow::place),
                               column(notifications, &NotificationRow::player),
                               column(notifications, &NotificationRow::kind),
                               column(notifications, &NotificationRow::due),
                               ports::most_tokens_notified, ports::most_subscriptions_notified);

  std::ranges::transform(writes, outcomes.begin(), [](const Write& write) {
    return write.appends.empty() ? ports::Outcome::stored : ports::Outcome::conflict;
  });
  while (stored.next()) outcomes[stored.integer(0)] = ports::Outcome::stored;
}

/// How many of the first writes name no game twice.
std::size_t count_apart(std::span<const Write> writes) {
  std::set<std::string_view> games;
  for (std::size_t count = 0; count < writes.size(); ++count) {
    for (const ports::Append& append : writes[count].appends) {
      if (!games.insert(append.game).second) return count;
    }
  }
  return writes.size();
}

}  // namespace

void append_all(sql::Connection& connection, std::span<const Write> writes,
                std::span<ports::Outcome> outcomes) {
  std::optional<std::string> damage;
  bool singly = false;
  for (std::size_t first = 0; first < writes.size();) {
    const std::size_t count =
        count_apart(writes.subspan(first, singly ? 1 : writes.size() - first));
    if (count == 0) {
      outcomes[first++] = ports::Outcome::conflict;
      continue;
    }
    try {
      append_at_once(connection, writes.subspan(first, count), outcomes.subspan(first, count));
      first += count;
    } catch (const Damage& found) {
      // One game's damaged rows must not fail the moves that happened to share its commit.
      damage = found.what();
      singly = true;
      if (count == 1) ++first;
    }
  }
  if (damage) throw Damage{*damage};
}

}  // namespace crownhead::store::postgres
