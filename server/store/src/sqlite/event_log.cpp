#include "sqlite/event_log.hpp"

#include <algorithm>
#include <utility>

#include "tables/games.hpp"
#include "tables/outbox.hpp"
#include "tables/status_words.hpp"

namespace crownhead::store::sqlite::event_log {
namespace {

/// How far a game's wake_from may lag behind its wake_at. Once the first has passed, each search
/// for wake-ups reads the game's row.
constexpr std::chrono::minutes most_wake_slack{5};

/// How far the date in a game's row may lag behind its last move, until RecentMoves is trimmed.
constexpr std::chrono::minutes most_date_slack{5};

/// Besides two for each game that has moved lately.
constexpr std::size_t spare_heads = 1024;

std::optional<Head> find(sql::Connection& database, const GameId& game) {
  sql::Rows row = database.query(
      "SELECT number, rev, last_event, wake_from, changed, status, first_player, second_player "
      "FROM games WHERE id = $1",
      game);
  if (!row.next()) return std::nullopt;
  return Head{row.integer(0),
              row.integer(1),
              row.integer(2),
              row.moment<Time>(3),
              *row.moment<Date>(4),
              status_named(row.text(5)),
              {row.text(6), row.text(7)}};
}

bool bounds(std::optional<Time> wake_from, std::optional<Time> wake_at) {
  if (!wake_from || !wake_at) return wake_from == wake_at;
  return *wake_from <= *wake_at && *wake_at - *wake_from <= most_wake_slack;
}

/// Whether a change leaves alone all that a game is found by, as most moves do.
bool row_may_lag(const Head& head, const ports::Summary& now, Date date) {
  return head.status == Status::playing && now.status == Status::playing &&
         now.players == head.players && bounds(head.wake_from, now.wake_at) &&
         date - head.row_changed < most_date_slack;
}

/// Writes only what differs, since a statement rewrites the index of each column that it names.
void write_row(sql::Connection& database, Head& head, const ports::Summary& now, Date date) {
  const std::int64_t game = head.number;
  database.run(
      "UPDATE main.games SET rev = $1, last_event = $2, changed = $3, wake_at = $4, card = $5 "
      "WHERE number = $6",
      head.rev, head.last_event, date, now.wake_at, now.card, game);
  head.row_changed = date;
  if (!bounds(head.wake_from, now.wake_at)) {
    database.run("UPDATE main.games SET wake_from = $1 WHERE number = $2", now.wake_at, game);
    head.wake_from = now.wake_at;
  }
  if (now.status == head.status && now.players == head.players) return;

  const bool finished = now.status == Status::over;
  database.run(
      "UPDATE main.games SET status = $1, first_player = $2, second_player = $3 WHERE number = $4",
      word_for(now.status), now.players.first, now.players.second, game);
  database.run("UPDATE listings SET finished = $1 WHERE game = $2 AND finished <> $1", finished,
               game);
  for (const Seat seat : both_seats) {
    // Someone who already sat here is listed, or has asked to be forgotten.
    if (now.players[seat].empty() || now.players[seat] == head.players[seat]) continue;
    database.run("INSERT OR IGNORE INTO listings VALUES ($1, $2, $3)", now.players[seat], finished,
                 game);
  }
  head.status = now.status;
  head.players = now.players;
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

void Appender::catch_up() {
  // It changes when another connection commits, as `crownhead delete` does.
  const std::int64_t version = database_.integer("PRAGMA data_version");
  if (std::exchange(data_version_, version) != version) heads_.clear();
  recent_.catch_up();
}

void Appender::forget() {
  heads_.clear();
  recent_.forget();
}

ports::Outcome Appender::append(std::span<const ports::Append> appends, Date date) {
  if (heads_.size() > 2 * recent_.games() + spare_heads) heads_.clear();
  for (const ports::Append& append : appends) {
    const Head* head = head_of(append.game);
    if ((head ? head->rev : 0) != append.expected ||
        std::ranges::count(appends, append.game, &ports::Append::game) > 1) {
      return ports::Outcome::conflict;
    }
  }
  for (const ports::Append& append : appends) {
    const auto known = heads_.find(append.game);
    extend(known == heads_.end() ? create(append.game, date) : known->second, append, date);
    if (append.summary.status == Status::over) heads_.erase(append.game);
  }
  return ports::Outcome::stored;
}

Head* Appender::head_of(const GameId& game) {
  if (const auto known = heads_.find(game); known != heads_.end()) return &known->second;
  auto stored = find(database_, game);
  return stored ? &heads_.emplace(game, *std::move(stored)).first->second : nullptr;
}

Head& Appender::create(const GameId& game, Date date) {
  database_.run(
      "INSERT INTO main.games (id, rev, created, changed, status, first_player, second_player, "
      "card) VALUES ($1, 0, $2, $2, 'playing', '', '', '')",
      game, date);
  return heads_[game] = {.number = database_.last_inserted()};
}

void Appender::extend(Head& head, const ports::Append& append, Date date) {
  for (const std::string& event : append.events) {
    database_.run("INSERT INTO events (game, previous, body) VALUES ($1, $2, $3)", head.number,
                  head.last_event, event);
    head.last_event = database_.last_inserted();
    ++head.rev;
  }
  if (append.expected > 0 && row_may_lag(head, append.summary, date)) {
    recent_.add(head.number, head.rev, *head.last_event, append.summary, date);
  } else {
    write_row(database_, head, append.summary, date);
    recent_.supersede(head.number, date);
  }
  tables::outbox::add(database_, append, date);
}

ports::Expired Appender::expire(const ports::Expiry& expiry) {
  ports::Expired expired = tables::games::expire(database_, expiry, erase);
  for (const GameId& game : expired.games) heads_.erase(game);
  return expired;
}

bool erase(sql::Connection& database, const GameId& game, Rev rev) {
  const auto head = find(database, game);
  if (!head || head->rev != rev) return false;
  for (const Event& event : events_of(database, *head)) {
    database.run("DELETE FROM events WHERE number = $1", event.number);
  }
  RecentMoves::erase(database, head->number);
  database.run("DELETE FROM main.games WHERE number = $1", head->number);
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
