#include "tables/games.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "tables/outbox.hpp"
#include "tables/players.hpp"
#include "tables/status_words.hpp"
#include "tables/subscriptions.hpp"
#include "tables/tournaments.hpp"

namespace crownhead::store::tables::games {
namespace {

constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

/// The games that one sweep deletes: few enough that its commit does not hold up the moves in it.
struct Batch {
  static constexpr std::int64_t most_games = 100;
  static constexpr Rev most_events = 10'000;

  struct Game {
    Rev rev;
    std::int64_t number;
    std::set<PlayerId> seated;
  };

  bool full() const { return std::ssize(games) == most_games || events >= most_events; }

  /// From the columns id, rev, number, first_player, second_player.
  void fill(sql::Rows rows) {
    while (!full() && rows.next()) {
      games[rows.text(0)] = {rows.integer(1), rows.integer(2), {rows.text(3), rows.text(4)}};
      events += rows.integer(1);
    }
  }

  /// By id, the order in which PostgreSQL's appends lock them, so that the two cannot deadlock.
  std::map<GameId, Game> games;
  Rev events = 0;
};

/// A game stays until its tournament has counted its result.
void add_at_rest(sql::Connection& database, Status status, Date before, Batch& batch) {
  batch.fill(database.query(
      "SELECT id, rev, number, first_player, second_player FROM games "
      "WHERE status <> 'playing' AND status = $1 AND changed < $2 AND NOT EXISTS ("
      "SELECT 1 FROM tournament_games WHERE game = games.id AND NOT counted) LIMIT $3",
      word_for(status), before, Batch::most_games));
}

/// An index on the dates of games in play would cost every move. So each sweep reads the next
/// thousand games instead. Answers with the last of their numbers, or nothing past the end.
std::optional<std::int64_t> add_abandoned(sql::Connection& database, std::int64_t after,
                                          Date before, Batch& batch) {
  const std::int64_t last = database.integer(
      "SELECT max(number) FROM "
      "(SELECT number FROM games WHERE number > $1 ORDER BY number LIMIT 1000) AS page",
      after);
  if (last == 0) return std::nullopt;
  batch.fill(
      database.query("SELECT id, rev, number, first_player, second_player FROM games "
                     "WHERE number > $1 AND number <= $2 AND status <> 'over' AND changed < $3",
                     after, last, before));
  return last;
}

/// Dated before any game, so that the index of games at rest finds them.
void add_tombstones(sql::Connection& database, Batch& batch) {
  batch.fill(database.query(
      "SELECT id, rev, number, first_player, second_player FROM games "
      "WHERE status <> 'playing' AND status = 'over' AND changed < 0 AND rev = 0 LIMIT $1",
      Batch::most_games));
}

/// False if the game has changed since it was read.
bool erase_and_unlist(sql::Connection& database, const GameId& id, const Batch::Game& game,
                      Erase erase) {
  if (!erase(database, id, game.rev)) return false;
  for (const PlayerId& player : game.seated) players::drop_game(database, player, game.number);
  database.run("DELETE FROM listings WHERE game = $1", game.number);
  return true;
}

}  // namespace

std::int64_t as_limit(std::size_t limit) {
  return static_cast<std::int64_t>(std::min<std::uint64_t>(limit, unbounded));
}

ports::Summary summary_in(const sql::Rows& row) {
  return {.status = status_named(row.text(0)),
          .players = {row.text(1), row.text(2)},
          .wake_at = row.moment<Time>(3)};
}

std::vector<ports::Listing> list(sql::Connection& database, const ports::ListQuery& query) {
  const auto limit_if = [&](bool finished) {
    return query.finished.value_or(finished) == finished ? as_limit(query.limit) : 0;
  };
  std::map<std::int64_t, ports::Listing, std::greater<>> newest;
  for (const PlayerId& player : query.players) {
    sql::Rows rows =
        database.query(R"sql(
      SELECT status, first_player, second_player, wake_at, card, number, id, created,
             (SELECT tournament FROM tournament_games AS paired WHERE paired.game = games.id) FROM (
        SELECT game FROM (SELECT game FROM listings WHERE player = $1 AND finished = FALSE
                          AND game < $2 ORDER BY game DESC LIMIT $3) AS unfinished
        UNION ALL
        SELECT game FROM (SELECT game FROM listings WHERE player = $1 AND finished = TRUE
                          AND game < $2 ORDER BY game DESC LIMIT $4) AS finished
      ) AS page LEFT JOIN games ON number = game)sql",
                       player, query.before.value_or(unbounded), limit_if(false), limit_if(true));
    while (rows.next()) {
      if (rows.is_null(5)) throw Damage{"a listed game is missing"};
      ports::Listing listing{rows.integer(5), rows.text(6), *rows.moment<Date>(7),
                             summary_in(rows)};
      listing.summary.card = rows.text(4);
      if (!rows.is_null(8))
        listing.entrant_names = tournaments::entrant_names(database, listing.game);
      newest.emplace(rows.integer(5), std::move(listing));
    }
  }
  std::vector<ports::Listing> listings;
  for (auto& [number, listing] : newest) {
    if (listings.size() < query.limit) listings.push_back(std::move(listing));
  }
  return listings;
}

std::size_t count_unfinished(sql::Connection& database, const std::vector<PlayerId>& players,
                             std::size_t most) {
  std::set<std::int64_t> games;
  for (const PlayerId& player : players) {
    sql::Rows rows =
        database.query("SELECT game FROM listings WHERE player = $1 AND finished = FALSE LIMIT $2",
                       player, as_limit(most));
    while (games.size() < most && rows.next()) games.insert(rows.integer(0));
  }
  return games.size();
}

bool remove(sql::Connection& database, const GameId& game, Erase erase) {
  // On PostgreSQL a move may be stored between the read and the deletion.
  for (;;) {
    Batch found;
    found.fill(database.query(
        "SELECT id, rev, number, first_player, second_player FROM games WHERE id = $1 AND rev > 0",
        game));
    if (found.games.empty()) return false;
    if (erase_and_unlist(database, game, found.games.at(game), erase)) break;
  }
  database.run("DELETE FROM outbox WHERE game = $1", game);
  return true;
}

void add_tombstone(sql::Connection& database, const GameId& game) {
  database.run(
      "INSERT INTO main.games (id, rev, created, changed, status, first_player, second_player, "
      "card) VALUES ($1, 0, -1, -1, 'over', '', '', '')",
      game);
}

bool any_tombstone(sql::Connection& database) {
  Batch batch;
  add_tombstones(database, batch);
  return !batch.games.empty();
}

ports::Expired expire(sql::Connection& database, const ports::Expiry& expiry, Erase erase) {
  ports::Expired expired;
  Batch batch;
  add_tombstones(database, batch);
  add_at_rest(database, Status::waiting, expiry.waiting_before, batch);
  if (expiry.finished_before) add_at_rest(database, Status::over, *expiry.finished_before, batch);
  if (expiry.abandoned_before) {
    expired.resume_at = add_abandoned(database, expiry.resume_at, *expiry.abandoned_before, batch);
  }
  for (const auto& [id, game] : batch.games) {
    if (erase_and_unlist(database, id, game, erase)) expired.games.push_back(id);
  }
  bool more_besides = players::expire(database, expiry.now);
  more_besides |= subscriptions::expire(database, expiry.now);
  more_besides |= tournaments::expire(database, expiry);
  more_besides |= outbox::expire(database, expiry.now);
  if (batch.full() || (more_besides && !expired.resume_at)) expired.resume_at = expiry.resume_at;
  return expired;
}

}  // namespace crownhead::store::tables::games
