#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <span>

#include "ports/game_store.hpp"
#include "sqlite/recent_moves.hpp"

/// The games' events, in one log. The caller provides the transaction, on a SQLite connection that
/// has RecentMoves.
namespace crownhead::store::sqlite::event_log {

std::vector<std::string> load(sql::Connection& database, const GameId& game);
ports::DuePage due(sql::Connection& database, const ports::DueQuery& query);

/// See tables::games::Erase.
bool erase(sql::Connection& database, const GameId& game, Rev rev);

/// The same, from outside the server, which may have the game in memory.
bool erase_leaving_tombstone(sql::Connection& database, const GameId& game, Rev rev);

/// Where a game stands in the database.
struct Head {
  std::int64_t number;
  Rev rev = 0;
  std::optional<std::int64_t> last_event;
  std::optional<Time> wake_from;
  Date row_changed;
  Status status = Status::playing;
  BySeat<PlayerId> players;
};

/// A server changes games only through one of these, which remembers the heads of those in play.
class Appender {
 public:
  explicit Appender(Connection& database) : database_(database), recent_(database) {}

  /// Call it as each transaction begins.
  void catch_up();

  /// Call it after a rollback.
  void forget();

  ports::Outcome append(std::span<const ports::Append> appends, Date date);
  ports::Expired expire(const ports::Expiry& expiry);

  RecentMoves& recent() { return recent_; }

 private:
  /// Null if there is no such game. A head moves when another is added.
  Head* head_of(const GameId& game);
  Head& create(const GameId& game, Date date);
  void extend(Head& head, const ports::Append& append, Date date);

  Connection& database_;
  RecentMoves recent_;
  boost::unordered_flat_map<GameId, Head> heads_;
  std::int64_t data_version_ = 0;
};

}  // namespace crownhead::store::sqlite::event_log
