#include "games.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "status_words.hpp"

namespace crownhead::store::games {
namespace {

/// Few enough that the commit which deletes them does not hold up the moves in it.
constexpr std::int64_t most_expired_at_once = 100;

/// How far a game's wake_from may lag behind its wake_at. Once the first has passed, each search
/// for wake-ups reads the game's row.
constexpr std::chrono::minutes most_wake_slack{5};

/// From the first four columns: status, first_player, second_player, wake_at.
ports::Summary summary_in(const Rows& row) {
  return {.status = status_named(row.text(0)),
          .players = {row.text(1), row.text(2)},
          .wake_at = row.moment<Time>(3)};
}

/// Where a game stands in the database.
struct Head {
  std::int64_t number;
  Rev rev;
  std::optional<std::int64_t> last_event;
  std::optional<Time> wake_from;
  ports::Summary summary;  ///< Without its card.
};

std::optional<Head> find(Database& database, const GameId& game) {
  Rows row = database.query(
      "SELECT status, first_player, second_player, wake_at, number, rev, last_event, wake_from "
      "FROM games WHERE id = ?",
      game);
  if (!row.next()) return std::nullopt;
  return Head{row.integer(4), row.integer(5), row.integer(6), row.moment<Time>(7), summary_in(row)};
}

Head create(Database& database, const GameId& game, Date date) {
  database.run(
      "INSERT INTO games (id, rev, created, changed, status, first_player, second_player, card) "
      "VALUES (?1, 0, ?2, ?2, 'playing', '', '', '')",
      game, date);
  return {.number = database.last_inserted(), .rev = 0, .summary = {.status = Status::playing}};
}

bool bounds(std::optional<Time> wake_from, std::optional<Time> wake_at) {
  if (!wake_from || !wake_at) return wake_from == wake_at;
  return *wake_from <= *wake_at && *wake_at - *wake_from <= most_wake_slack;
}

/// Writes only what differs, since a statement rewrites the index of each column that it names.
void reindex(Database& database, const Head& head, const ports::Summary& now) {
  const std::int64_t game = head.number;
  const ports::Summary& was = head.summary;
  const bool finished = now.status == Status::over;
  if (!bounds(head.wake_from, now.wake_at)) {
    database.run("UPDATE games SET wake_from = ? WHERE number = ?", now.wake_at, game);
  }
  if (now.status == was.status && now.players == was.players) return;

  database.run("UPDATE games SET status = ?, first_player = ?, second_player = ? WHERE number = ?",
               word_for(now.status), now.players.first, now.players.second, game);
  database.run("UPDATE listings SET finished = ?1 WHERE game = ?2 AND finished <> ?1", finished,
               game);
  for (const Seat seat : both_seats) {
    // Someone who already sat here is listed, or has asked to be forgotten.
    if (now.players[seat].empty() || now.players[seat] == was.players[seat]) continue;
    database.run("INSERT OR IGNORE INTO listings VALUES (?, ?, ?)", now.players[seat], finished,
                 game);
  }
}

void extend(Database& database, Head head, const ports::Append& append, Date date) {
  for (const std::string& event : append.events) {
    database.run("INSERT INTO events (game, previous, body) VALUES (?, ?, ?)", head.number,
                 head.last_event, event);
    head.last_event = database.last_inserted();
  }
  database.run(
      "UPDATE games SET rev = ?, last_event = ?, changed = ?, wake_at = ?, card = ? WHERE number = "
      "?",
      head.rev + std::ssize(append.events), head.last_event, date, append.summary.wake_at,
      append.summary.card, head.number);
  reindex(database, head, append.summary);
}

struct Event {
  std::int64_t number;
  std::string body;
};

/// Newest first. A chain that is broken, loops or strays into another game ends there.
std::vector<Event> events_of(Database& database, const Head& head) {
  std::vector<Event> events;
  std::int64_t number = head.last_event.value_or(0);
  while (number != 0) {
    Rows row = database.query("SELECT previous, body FROM events WHERE number = ? AND game = ?",
                              number, head.number);
    if (!row.next()) break;
    events.push_back({number, row.text(1)});
    number = row.integer(0) < number ? row.integer(0) : 0;
  }
  return events;
}

void erase(Database& database, const Head& head) {
  for (const Event& event : events_of(database, head)) {
    database.run("DELETE FROM events WHERE number = ?", event.number);
  }
  database.run("DELETE FROM listings WHERE game = ?", head.number);
  database.run("DELETE FROM games WHERE number = ?", head.number);
}

void add_expired(Database& database, Status status, Date before, std::vector<GameId>& games) {
  Rows rows = database.query(
      "SELECT id FROM games WHERE status <> 'playing' AND status = ? AND changed < ? LIMIT ?",
      word_for(status), before, most_expired_at_once - std::ssize(games));
  while (rows.next()) games.push_back(rows.text(0));
}

ports::Listing listing_of(Database& database, std::int64_t number) {
  Rows row = database.query(
      "SELECT status, first_player, second_player, wake_at, card, id, created "
      "FROM games WHERE number = ?",
      number);
  if (!row.next()) throw Damage{"a listed game is missing"};
  ports::Listing listing{number, row.text(5), *row.moment<Date>(6), summary_in(row)};
  listing.summary.card = row.text(4);
  return listing;
}

using Numbers = std::set<std::int64_t, std::greater<>>;

constexpr std::int64_t no_bound = std::numeric_limits<std::int64_t>::max();

std::int64_t as_limit(std::size_t limit) {
  return static_cast<std::int64_t>(std::min<std::uint64_t>(limit, no_bound));
}

void add_listed(Database& database, const PlayerId& player, bool finished, std::int64_t before,
                std::int64_t limit, Numbers& numbers) {
  Rows rows = database.query(
      "SELECT game FROM listings WHERE player = ? AND finished = ? AND game < ? "
      "ORDER BY game DESC LIMIT ?",
      player, finished, before, limit);
  while (rows.next()) numbers.insert(rows.integer(0));
}

}  // namespace

ports::Outcome append(Database& database, std::span<const ports::Append> appends, Date date) {
  std::vector<std::optional<Head>> heads;
  for (const ports::Append& append : appends) {
    const auto& head = heads.emplace_back(find(database, append.game));
    if ((head ? head->rev : 0) != append.expected ||
        std::ranges::count(appends, append.game, &ports::Append::game) > 1) {
      return ports::Outcome::conflict;
    }
  }
  for (std::size_t i = 0; i < appends.size(); ++i) {
    Head head = heads[i] ? std::move(*heads[i]) : create(database, appends[i].game, date);
    extend(database, std::move(head), appends[i], date);
  }
  return ports::Outcome::stored;
}

std::vector<GameId> expire(Database& database, const ports::Expiry& expiry) {
  std::vector<GameId> games;
  add_expired(database, Status::waiting, expiry.waiting_before, games);
  if (expiry.finished_before) add_expired(database, Status::over, *expiry.finished_before, games);
  for (const GameId& game : games) {
    if (const auto head = find(database, game)) erase(database, *head);
  }
  return games;
}

std::vector<std::string> load(Database& database, const GameId& game) {
  const auto head = find(database, game);
  if (!head) return {};
  std::vector<std::string> bodies;
  for (Event& event : events_of(database, *head)) bodies.push_back(std::move(event.body));
  if (std::ssize(bodies) != head->rev) throw Damage{"game " + game + " has lost events"};
  std::ranges::reverse(bodies);
  return bodies;
}

ports::DuePage due(Database& database, const ports::DueQuery& query) {
  const ports::Wake after = query.after.value_or(ports::Wake{.at = Time::min()});
  ports::DuePage page{.any_pending =
                          database.query("SELECT 1 FROM games WHERE wake_from IS NOT NULL").next()};
  Rows rows = database.query(
      "SELECT wake_at, id FROM games WHERE wake_from BETWEEN ?1 - ?5 AND ?3 "
      "AND (wake_at, id) > (?1, ?2) AND wake_at <= ?3 "
      "ORDER BY wake_at, id LIMIT ?4",
      after.at, after.game, query.until, as_limit(query.limit), Duration{most_wake_slack}.count());
  while (rows.next()) page.wakes.push_back({*rows.moment<Time>(0), rows.text(1)});
  return page;
}

std::vector<ports::Listing> list(Database& database, const ports::ListQuery& query) {
  Numbers numbers;
  for (const PlayerId& player : query.players) {
    for (const bool finished : {false, true}) {
      if (query.finished.value_or(finished) != finished) continue;
      add_listed(database, player, finished, query.before.value_or(no_bound), as_limit(query.limit),
                 numbers);
    }
  }
  std::vector<ports::Listing> listings;
  for (const std::int64_t number : numbers) {
    if (listings.size() == query.limit) break;
    listings.push_back(listing_of(database, number));
  }
  return listings;
}

std::size_t count_unfinished(Database& database, std::span<const PlayerId> players) {
  Numbers numbers;
  for (const PlayerId& player : players) {
    add_listed(database, player, false, no_bound, no_bound, numbers);
  }
  return numbers.size();
}

}  // namespace crownhead::store::games
