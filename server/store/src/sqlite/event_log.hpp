#pragma once

#include <span>

#include "ports/game_store.hpp"
#include "sql/connection.hpp"

/// The games' events, in one log. The caller provides the transaction, on a SQLite connection.
namespace crownhead::store::sqlite::event_log {

ports::Outcome append(sql::Connection& database, std::span<const ports::Append> appends, Date date);
std::vector<std::string> load(sql::Connection& database, const GameId& game);
ports::DuePage due(sql::Connection& database, const ports::DueQuery& query);

/// See tables::games::Erase.
bool erase(sql::Connection& database, const GameId& game, Rev rev);

/// The same, from outside the server, which may have the game in memory.
bool erase_leaving_tombstone(sql::Connection& database, const GameId& game, Rev rev);

}  // namespace crownhead::store::sqlite::event_log
