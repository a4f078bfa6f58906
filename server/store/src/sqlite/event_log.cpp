#include "sqlite/event_log.hpp"

#include <algorithm>

#include "sqlite/connection.hpp"
#include "tables/games.hpp"
#include "tables/outbox.hpp"
#include "tables/status_words.hpp"

namespace crownhead::store::sqlite::event_log {
namespace {

/// How far a game's wake_from may lag behind its wake_at. Once the first has passed, each search
/// for wake-ups reads the game's row.
constexpr std::chrono::minutes most_wake_slack{5};

/// Where a game stands in the database.
struct Head {
  std::int64_t number;
  Rev rev;
  std::optional<std::int64_t> last_event;
  std::optional<Time> wake_from;
  ports::Summary summary;  ///< Without its card.
};

std::optional<Head> find(sql::Connection& database, const GameId& game) {
  sql::Rows row = database.query(
      "SELECT status, first_player, second_player, wake_at, number, rev, last_event, wake_from "
      "FROM games WHERE id = $1",
      game);
  if (!row.next()) return std::nullopt;
  return Head{row.integer(4), row.integer(5), row.integer(6), row.moment<Time>(7),
              tables::games::summary_in(row)};
}

Head create(Connection& database, const GameId& game, Date date) {
  database.run(
      "INSERT INTO games (id, rev, created, changed, status, first_player, second_player, card) "
      "VALUES ($1, 0, $2, $2, 'playing', '', '', '')",
      game, date);
  return {.number = database.last_inserted(), .rev = 0, .summary = {.status = Status::playing}};
}

bool bounds(std::optional<Time> wake_from, std::optional<Time> wake_at) {
  if (!wake_from || !wake_at) return wake_from == wake_at;
  return *wake_from <= *wake_at && *wake_at - *wake_from <= most_wake_slack;
}

/// Writes only what differs, since a statement rewrites the index of each column that it names.
void reindex(sql::Connection& database, const Head& head, const ports::Summary& now) {
  const std::int64_t game = head.number;
  const ports::Summary& was = head.summary;
  const bool finished = now.status == Status::over;
  if (!bounds(head.wake_from, now.wake_at)) {
    database.run("UPDATE games SET wake_from = $1 WHERE number = $2", now.wake_at, game);
  }
  if (now.status == was.status && now.players == was.players) return;

  database.run(
      "UPDATE games SET status = $1, first_player = $2, second_player = $3 WHERE number = $4",
      word_for(now.status), now.players.first, now.players.second, game);
  database.run("UPDATE listings SET finished = $1 WHERE game = $2 AND finished <> $1", finished,
               game);
  for (const Seat seat : both_seats) {
    // Someone who already sat here is listed, or has asked to be forgotten.
    if (now.players[seat].empty() || now.players[seat] == was.players[seat]) continue;
    database.run("INSERT OR IGNORE INTO listings VALUES ($1, $2, $3)", now.players[seat], finished,
                 game);
  }
}

void extend(Connection& database, Head head, const ports::Append& append, Date date) {
  for (const std::string& event : append.events) {
    database.run("INSERT INTO events (game, previous, body) VALUES ($1, $2, $3)", head.number,
                 head.last_event, event);
    head.last_event = database.last_inserted();
  }
  database.run(
      "UPDATE games SET rev = $1, last_event = $2, changed = $3, wake_at = $4, card = $5 "
      "WHERE number = $6",
      head.rev + std::ssize(append.events), head.last_event, date, append.summary.wake_at,
      append.summary.card, head.number);
  reindex(database, head, append.summary);
  tables::outbox::add(database, append, date);
}

struct Event {
  std::int64_t number;
  std::string body;
};

/// Newest first. A chain that is broken, loops or strays into another game ends there.
std::vector<Event> events_of(sql::Connection& database, const Head& head) {
  std::vector<Event> events;
  std::int64_t number = head.last_event.value_or(0);
  while (number != 0) {
    sql::Rows row = database.query(
        "SELECT previous, body FROM events WHERE number = $1 AND game = $2", number, head.number);
    if (!row.next()) break;
    events.push_back({number, row.text(1)});
    number = row.integer(0) < number ? row.integer(0) : 0;
  }
  return events;
}

}  // namespace

ports::Outcome append(sql::Connection& database, std::span<const ports::Append> appends,
                      Date date) {
  std::vector<std::optional<Head>> heads;
  for (const ports::Append& append : appends) {
    const auto& head = heads.emplace_back(find(database, append.game));
    if ((head ? head->rev : 0) != append.expected ||
        std::ranges::count(appends, append.game, &ports::Append::game) > 1) {
      return ports::Outcome::conflict;
    }
  }
  auto& driver = dynamic_cast<Connection&>(database);
  for (std::size_t i = 0; i < appends.size(); ++i) {
    Head head = heads[i] ? std::move(*heads[i]) : create(driver, appends[i].game, date);
    extend(driver, std::move(head), appends[i], date);
  }
  return ports::Outcome::stored;
}

bool erase(sql::Connection& database, const GameId& game, Rev rev) {
  const auto head = find(database, game);
  if (!head || head->rev != rev) return false;
  for (const Event& event : events_of(database, *head)) {
    database.run("DELETE FROM events WHERE number = $1", event.number);
  }
  database.run("DELETE FROM games WHERE number = $1", head->number);
  return true;
}

bool erase_leaving_tombstone(sql::Connection& database, const GameId& game, Rev rev) {
  if (!erase(database, game, rev)) return false;
  tables::games::add_tombstone(database, game);
  return true;
}

std::vector<std::string> load(sql::Connection& database, const GameId& game) {
  const auto head = find(database, game);
  if (!head) return {};
  std::vector<std::string> bodies;
  for (Event& event : events_of(database, *head)) bodies.push_back(std::move(event.body));
  if (std::ssize(bodies) != head->rev) throw Damage{"game " + game + " has lost events"};
  std::ranges::reverse(bodies);
  return bodies;
}

ports::DuePage due(sql::Connection& database, const ports::DueQuery& query) {
  const ports::Wake after = query.after.value_or(ports::Wake{.at = Time::min()});
  ports::DuePage page{
      .any_pending = database.query("SELECT 1 FROM games WHERE wake_from IS NOT NULL").next(),
      .any_deleted = tables::games::any_tombstone(database)};
  if (!page.any_pending) return page;
  sql::Rows rows = database.query(
      "SELECT wake_at, id FROM games WHERE wake_from BETWEEN $1 - $5 AND $3 "
      "AND (wake_at, id) > ($1, $2) AND wake_at <= $3 "
      "ORDER BY wake_at, id LIMIT $4",
      after.at, after.game, query.until, tables::games::as_limit(query.limit),
      Duration{most_wake_slack});
  while (rows.next()) page.wakes.push_back({*rows.moment<Time>(0), rows.text(1)});
  return page;
}

}  // namespace crownhead::store::sqlite::event_log
