#include "tables/tournaments.hpp"

#include <algorithm>
#include <map>

#include "tables/games.hpp"
#include "tables/players.hpp"
#include "tables/status_words.hpp"

namespace crownhead::store::tables::tournaments {
namespace {

using ports::TournamentAppend;

bool is_as_expected(sql::Connection& database, const TournamentAppend& append) {
  const Rev rev =
      database.integer("SELECT (SELECT rev FROM tournaments WHERE id = $1)", append.tournament);
  return rev == append.expected &&
         (rev > 0 ||
          !database.query("SELECT 1 FROM tournaments WHERE code = $1", append.summary.code).next());
}

void store_events(sql::Connection& database, const TournamentAppend& append, Date date) {
  Rev rev = append.expected;
  for (const std::string& event : append.events) {
    database.run("INSERT INTO tournament_events (tournament, rev, body) VALUES ($1, $2, $3)",
                 append.tournament, ++rev, event);
  }
  const TournamentAppend::Summary& summary = append.summary;
  database.run(R"sql(
    INSERT INTO tournaments
      (id, rev, roster, created, changed, code, title, format, variant, status, round, joining)
    VALUES ($1, $2, 0, $3, $3, $4, $5, $6, $7, $8, $9, $10)
    ON CONFLICT (id) DO UPDATE SET rev = $2, changed = $3, status = $8, round = $9, joining = $10)sql",
               append.tournament, rev, date, summary.code, summary.title, summary.format,
               summary.variant, word_for(summary.status), std::int64_t{summary.round},
               summary.joining);
}

void store_name(sql::Connection& database, const TournamentId& id, std::int64_t entrant,
                std::string_view name) {
  database.run("UPDATE tournaments SET roster = roster + 1 WHERE id = $1", id);
  database.run(
      "UPDATE entrants SET name = $3, roster = (SELECT roster FROM tournaments WHERE id = $1) "
      "WHERE tournament = $1 AND entrant = $2",
      id, entrant, name);
}

void store_entrant(sql::Connection& database, const TournamentAppend& append, Date date) {
  const auto& [number, player, name] = *append.entrant;
  database.run(
      "INSERT INTO entrants (tournament, entrant, player, joined, name, roster) "
      "VALUES ($1, $2, $3, $4, '', 0) ON CONFLICT (tournament, entrant) DO UPDATE SET player = $3",
      append.tournament, std::int64_t{number}, player, date);
  if (!name) return;
  const bool forgotten = players::identify(database, append.sender).players.empty();
  store_name(database, append.tournament, number, forgotten ? "" : *name);
}

std::vector<ports::UncountedGame> uncounted_games(sql::Connection& database,
                                                  const TournamentId& id) {
  std::vector<ports::UncountedGame> uncounted;
  sql::Rows rows = database.query(
      "SELECT game, status, card FROM tournament_games LEFT JOIN games ON games.id = game "
      "WHERE tournament = $1 AND counted = FALSE ORDER BY game",
      id);
  while (rows.next()) uncounted.push_back({rows.text(0), status_named(rows.text(1)), rows.text(2)});
  return uncounted;
}

/// A tournament whose games go on is not abandoned, however long ago it last changed itself.
bool expire_one(sql::Connection& database, Status status, std::optional<Date> before) {
  if (!before) return false;
  TournamentId id;
  if (sql::Rows row = database.query(R"sql(
    SELECT id FROM tournaments WHERE status = $1 AND changed < $2 AND NOT EXISTS (
      SELECT 1 FROM tournament_games JOIN games ON games.id = game
      WHERE tournament = tournaments.id AND counted = FALSE AND games.changed >= $2)
    LIMIT 1)sql",
                                     word_for(status), *before);
      row.next()) {
    id = row.text(0);
  }
  return erase(database, id);
}

}  // namespace

ports::Outcome append(sql::Connection& database, const TournamentAppend& append, Date date,
                      const AppendGames& append_games) {
  if (!is_as_expected(database, append)) return ports::Outcome::conflict;
  std::vector<ports::Append> begun;
  begun.reserve(append.begun.size());
  for (const auto& game : append.begun) begun.push_back(game.first_events);
  const ports::Outcome outcome = append_games(database, std::move(begun));
  if (outcome != ports::Outcome::stored) return outcome;

  store_events(database, append, date);
  if (append.entrant) store_entrant(database, append, date);
  for (const auto& [game, entrants] : append.begun) {
    database.run(
        "INSERT INTO tournament_games (game, tournament, first_entrant, second_entrant, counted) "
        "VALUES ($1, $2, $3, $4, FALSE)",
        game.game, append.tournament, std::int64_t{entrants.first}, std::int64_t{entrants.second});
  }
  for (const GameId& game : append.counted) {
    database.run("UPDATE tournament_games SET counted = TRUE WHERE game = $1", game);
  }
  return outcome;
}

ports::TournamentTail read(sql::Connection& database, const TournamentId& id,
                           const ports::TournamentVersion& known) {
  ports::TournamentTail tail;
  sql::Rows head = database.query("SELECT rev, roster, status FROM tournaments WHERE id = $1", id);
  if (!head.next()) return tail;
  tail.version = {head.integer(0), head.integer(1)};
  const bool playing = status_named(head.text(2)) == Status::playing;

  if (tail.version.rev > known.rev) {
    sql::Rows rows = database.query(
        "SELECT body FROM tournament_events WHERE tournament = $1 AND rev > $2 AND rev <= $3 "
        "ORDER BY rev",
        id, known.rev, tail.version.rev);
    while (rows.next()) tail.events.push_back(rows.text(0));
    if (known.rev + std::ssize(tail.events) != tail.version.rev) {
      throw Damage{"tournament " + id + " has lost events"};
    }
  }
  if (tail.version.roster > known.roster) {
    sql::Rows rows =
        database.query("SELECT entrant, name FROM entrants WHERE tournament = $1 AND roster > $2",
                       id, known.roster);
    while (rows.next()) tail.names.emplace_back(rows.integer(0), rows.text(1));
  }
  if (playing) tail.games = uncounted_games(database, id);
  return tail;
}

TournamentId find(sql::Connection& database, const std::string& code) {
  sql::Rows row = database.query("SELECT id FROM tournaments WHERE code = $1 AND joining", code);
  return row.next() ? row.text(0) : "";
}

std::vector<protocol::ListedTournament> list(sql::Connection& database,
                                             const std::vector<PlayerId>& players,
                                             std::size_t limit) {
  std::map<std::pair<Date, TournamentId>, protocol::ListedTournament, std::greater<>> newest;
  for (const PlayerId& player : players) {
    sql::Rows rows = database.query(R"sql(
      SELECT id, title, format, variant, status, round, created, entrant FROM (
        SELECT tournament, entrant FROM entrants WHERE player = $1 ORDER BY joined DESC LIMIT $2
      ) AS page JOIN tournaments ON id = tournament)sql",
                                    player, games::as_limit(limit));
    while (rows.next()) {
      const protocol::ListedTournament found{rows.text(0),
                                             rows.text(1),
                                             rows.text(2),
                                             rows.text(3),
                                             status_named(rows.text(4)),
                                             static_cast<int>(rows.integer(5)),
                                             *rows.moment<Date>(6)};
      auto& listed = newest.try_emplace({found.created, found.id}, found).first->second;
      listed.organiser |= rows.integer(7) == ports::organiser_number;
    }
  }
  std::vector<protocol::ListedTournament> page;
  for (auto& [place, listed] : newest) {
    if (page.size() < limit) page.push_back(std::move(listed));
  }
  return page;
}

BySeat<std::string> entrant_names(sql::Connection& database, const GameId& game) {
  sql::Rows row = database.query(R"sql(
    SELECT
      (SELECT name FROM entrants WHERE tournament = paired.tournament AND entrant = first_entrant),
      (SELECT name FROM entrants WHERE tournament = paired.tournament AND entrant = second_entrant)
    FROM tournament_games AS paired WHERE game = $1)sql",
                                 game);
  if (!row.next()) return {};
  return {row.text(0), row.text(1)};
}

bool has_player(sql::Connection& database, const PlayerId& player) {
  return database.query("SELECT 1 FROM entrants WHERE player = $1 LIMIT 1", player).next();
}

void forget_names(sql::Connection& database, const PlayerId& player) {
  std::vector<std::pair<TournamentId, std::int64_t>> named;
  for (sql::Rows rows = database.query(
           "SELECT tournament, entrant FROM entrants WHERE player = $1 AND name <> ''", player);
       rows.next();) {
    named.emplace_back(rows.text(0), rows.integer(1));
  }
  for (const auto& [id, entrant] : named) store_name(database, id, entrant, "");
}

std::vector<GameId> stored_games(sql::Connection& database, const TournamentId& id,
                                 std::size_t most) {
  std::vector<GameId> stored;
  sql::Rows rows = database.query(
      "SELECT game FROM tournament_games JOIN games ON games.id = game "
      "WHERE tournament = $1 AND rev > 0 ORDER BY game LIMIT $2",
      id, games::as_limit(most));
  while (rows.next()) stored.push_back(rows.text(0));
  return stored;
}

bool erase(sql::Connection& database, const TournamentId& id) {
  if (!database.query("SELECT 1 FROM tournaments WHERE id = $1", id).next()) return false;
  database.run("DELETE FROM tournament_games WHERE tournament = $1", id);
  database.run("DELETE FROM entrants WHERE tournament = $1", id);
  database.run("DELETE FROM tournament_events WHERE tournament = $1", id);
  database.run("DELETE FROM tournaments WHERE id = $1", id);
  return true;
}

bool expire(sql::Connection& database, const ports::Expiry& expiry) {
  return expire_one(database, Status::waiting, expiry.waiting_before) ||
         expire_one(database, Status::over, expiry.finished_before) ||
         expire_one(database, Status::waiting, expiry.abandoned_before) ||
         expire_one(database, Status::playing, expiry.abandoned_before);
}

}  // namespace crownhead::store::tables::tournaments
