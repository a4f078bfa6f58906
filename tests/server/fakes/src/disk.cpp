#include "fakes/disk.hpp"

#include <algorithm>

#include "sqlite/event_log.hpp"
#include "sqlite/format.hpp"
#include "tables/games.hpp"
#include "tables/tournaments.hpp"

namespace crownhead::fakes {

using store::sqlite::Connection;
namespace event_log = store::sqlite::event_log;

Disk::Disk() : database(std::make_unique<Connection>(Connection::in_memory())) {
  migrate(*database);
  log = std::make_unique<event_log::Appender>(*database);
}

Disk::~Disk() = default;

ports::Outcome Disk::append(const std::vector<ports::Append>& appends, Time now, Date date) {
  const ports::Outcome outcome = log->append(appends, date);
  if (log->recent().needs_trim()) log->recent().trim();
  if (outcome != ports::Outcome::stored) return outcome;
  time = std::max(time, now);
  if (witness) std::ranges::for_each(appends, witness);
  return outcome;
}

ports::Outcome Disk::append_tournament(const ports::TournamentAppend& change, Time now, Date date) {
  const ports::Outcome outcome = store::tables::tournaments::append(
      *database, change, date,
      [&](store::sql::Connection&, const auto& games) { return append(games, now, date); });
  if (outcome == ports::Outcome::stored && tournament_witness) tournament_witness(change);
  return outcome;
}

std::vector<std::string> Disk::load(const GameId& game) const {
  return event_log::load(*database, game);
}

Rev Disk::rev(const GameId& game) const {
  return database->integer("SELECT (SELECT rev FROM games WHERE id = $1)", game);
}

std::int64_t Disk::count_games() const {
  return database->integer("SELECT count(*) FROM games");
}

std::vector<std::string> Disk::sql(const char* statement) const {
  std::vector<std::string> values;
  for (auto rows = database->query(statement); rows.next();) values.push_back(rows.text(0));
  return values;
}

void Disk::overwrite(const GameId& game, const std::vector<std::string>& events) const {
  ports::Append again{.game = game, .expected = 0, .events = events};
  Date changed;
  {
    auto row = database->query(
        "SELECT status, first_player, second_player, wake_at, card, changed FROM games WHERE id = "
        "$1",
        game);
    again.summary = store::tables::games::summary_in(row.only());
    again.summary.card = row.text(4);
    changed = *row.moment<Date>(5);
  }
  database->run("DELETE FROM listings WHERE game = (SELECT number FROM games WHERE id = $1)", game);
  event_log::erase(*database, game, rev(game));
  log->forget();
  log->catch_up();
  if (!events.empty()) log->append({&again, 1}, changed);
}

}  // namespace crownhead::fakes
