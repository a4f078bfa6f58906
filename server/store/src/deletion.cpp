#include "store/deletion.hpp"

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <thread>

#include "postgres/connection.hpp"
#include "postgres/event_log.hpp"
#include "sqlite/directory.hpp"
#include "sqlite/event_log.hpp"
#include "sqlite/format.hpp"
#include "tables/games.hpp"
#include "tables/tournaments.hpp"

namespace crownhead::store {
namespace {

using Transact = std::function<void(const std::function<void()>&)>;

/// A transaction holds up a server's writes, so each takes few games, and is followed by a pause in
/// which those writes get their turn.
constexpr std::size_t games_deleted_at_once = 50;
constexpr std::chrono::milliseconds pause_for_servers{50};

Deleted delete_in_steps(sql::Connection& database, const Transact& transact,
                        tables::games::Erase erase, const std::string& id) {
  Deleted deleted;
  const auto step = [&] {
    deleted.games += tables::games::remove(database, id, erase) ? 1 : 0;
    const auto games = tables::tournaments::stored_games(database, id, games_deleted_at_once);
    for (const GameId& game : games)
      deleted.games += tables::games::remove(database, game, erase) ? 1 : 0;
    if (games.size() == games_deleted_at_once) return false;
    deleted.tournament = tables::tournaments::erase(database, id);
    return true;
  };
  for (bool done = false;; std::this_thread::sleep_for(pause_for_servers)) {
    transact([&] { done = step(); });
    if (done) return deleted;
  }
}

}  // namespace

Deleted delete_from_folder(const std::filesystem::path& folder, const std::string& id) try {
  if (!std::filesystem::exists(sqlite::database_in(folder))) throw Failure{"it holds no database"};
  sqlite::Connection database{sqlite::database_in(folder), sqlite::Connection::Access::write};
  sqlite::check_format(database);
  if (sqlite::schema_version(database) + 1 < std::ssize(sqlite::released_migrations())) {
    throw Failure{"it is in an earlier storage format; serve it once with this version first"};
  }
  database.execute(
      "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA busy_timeout = 30000");
  sqlite::RecentMoves recent{database};
  const auto transact = [&](const std::function<void()>& work) {
    database.transact([&] {
      recent.catch_up();
      work();
    });
  };
  return delete_in_steps(database, transact, sqlite::event_log::erase_leaving_tombstone, id);
} catch (const Failure& failure) {
  throw std::runtime_error{
      fmt::format("cannot delete from {}: {}", folder.string(), failure.what())};
}

Deleted delete_from_postgres(const std::string& url, const std::string& id) try {
  postgres::Connection database{url, std::chrono::seconds{30}};
  database.open();
  if (!database.query("SELECT to_regclass('crownhead.tournaments') IS NOT NULL").only().truth(0)) {
    throw Failure{"no server of this version has used that database"};
  }
  return delete_in_steps(
      database, std::bind_front(&postgres::Connection::transact, &database, postgres::Lock::tables),
      postgres::event_log::erase, id);
} catch (const Failure& failure) {
  throw std::runtime_error{fmt::format("cannot delete from PostgreSQL: {}", failure.what())};
}

}  // namespace crownhead::store
