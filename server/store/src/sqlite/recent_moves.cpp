#include "sqlite/recent_moves.hpp"

#include <algorithm>
#include <utility>

namespace crownhead::store::sqlite {
namespace {

/// A game that moves again within both of these has no entry copied. Starting reads them all.
constexpr std::int64_t most_entries = 65'536;
constexpr Duration kept_for = std::chrono::minutes{1};

constexpr std::int64_t between_trims = 256;

// With a join in it, SQLite would build the whole view for a query that joins to it.
constexpr const char* games_view = R"sql(
  CREATE TEMP VIEW games AS
  SELECT number, id, created, changed, status, first_player, second_player, wake_from,
    coalesce((SELECT rev FROM recent WHERE entry = latest_entry(number)), rev) AS rev,
    coalesce((SELECT last_event FROM recent WHERE entry = latest_entry(number)), last_event)
      AS last_event,
    coalesce((SELECT wake_at FROM recent WHERE entry = latest_entry(number)), wake_at) AS wake_at,
    coalesce((SELECT card FROM recent WHERE entry = latest_entry(number)), card) AS card
  FROM main.games)sql";

}  // namespace

RecentMoves::RecentMoves(Connection& database) : database_(database) {
  database_.define("latest_entry", [this](std::int64_t game) {
    const auto found = latest_.find(game);
    return found == latest_.end() ? 0 : found->second;
  });
  database_.execute(games_view);
  catch_up();
}

void RecentMoves::catch_up() {
  sql::Rows rows =
      database_.query("SELECT entry, game FROM recent WHERE entry > $1 ORDER BY entry", newest_);
  while (rows.next()) latest_[rows.integer(1)] = newest_ = rows.integer(0);

  if (latest_.size() < prune_at_) return;
  const std::int64_t oldest = database_.integer("SELECT min(entry) FROM recent");
  erase_if(latest_, [oldest](const auto& latest) { return latest.second < oldest; });
  prune_at_ = 2 * latest_.size() + between_trims;
}

void RecentMoves::forget() {
  latest_.clear();
  newest_ = 0;
}

void RecentMoves::add(std::int64_t game, Rev rev, std::int64_t last_event,
                      const ports::Summary& summary, Date date) {
  database_.run("INSERT INTO recent VALUES (NULL, $1, $2, $3, $4, $5, $6)", game, date, rev,
                last_event, summary.wake_at, summary.card);
  note_added(game, date);
}

void RecentMoves::supersede(std::int64_t game, Date date) {
  if (!latest_.contains(game)) return;
  database_.run("INSERT INTO recent (game, changed) VALUES ($1, $2)", game, date);
  note_added(game, date);
}

void RecentMoves::erase(sql::Connection& database, std::int64_t game) {
  database.run(
      "UPDATE recent SET rev = NULL, last_event = NULL, wake_at = NULL, card = NULL "
      "WHERE entry <= latest_entry($1) AND game = $1",
      game);
}

void RecentMoves::note_added(std::int64_t game, Date date) {
  latest_[game] = newest_ = database_.last_inserted();
  last_added_ = date;
  ++untrimmed_;
}

bool RecentMoves::needs_trim() const {
  return untrimmed_ >= between_trims;
}

void RecentMoves::trim(Date now) {
  const std::int64_t most = std::exchange(untrimmed_, 0) + between_trims;
  const std::int64_t last = database_.integer(
      "SELECT max(entry) FROM (SELECT entry, changed FROM recent ORDER BY entry LIMIT $1) "
      "WHERE entry <= $2 OR changed < $3",
      most, newest_ - most_entries, std::max(now, last_added_) - kept_for);
  if (last == 0) return;
  std::exchange(copy_failed_, false) ? requeue(last) : copy_to_rows(last);
  // The newest stays, or its number would be used again and other connections would miss that one.
  database_.run("DELETE FROM recent WHERE entry <= $1", std::min(last, newest_ - 1));
}

void RecentMoves::copy_to_rows(std::int64_t last) try {
  database_.run(R"sql(
    UPDATE main.games AS game_row
    SET rev = it.rev, last_event = it.last_event, changed = it.changed, wake_at = it.wake_at,
        card = it.card
    FROM recent AS it
    WHERE entry <= $1 AND entry = latest_entry(game) AND it.rev IS NOT NULL
      AND game_row.number = game)sql",
                last);
} catch (const Damage&) {
  copy_failed_ = true;
  throw;
}

/// Moves the entries that still count to the end, so that a damaged row cannot stop every trim.
void RecentMoves::requeue(std::int64_t last) {
  database_.run(
      "INSERT INTO recent SELECT NULL, game, changed, rev, last_event, wake_at, card FROM recent "
      "WHERE entry <= $1 AND entry = latest_entry(game) AND rev IS NOT NULL",
      last);
  catch_up();
}

}  // namespace crownhead::store::sqlite
