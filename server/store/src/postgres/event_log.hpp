#pragma once

#include <optional>
#include <span>

#include "ports/shared_store.hpp"
#include "sql/connection.hpp"

/// Reading and deleting the games' events, on a PostgreSQL connection. appends.hpp writes them.
namespace crownhead::store::postgres::event_log {

struct Known {
  GameId game;
  Rev rev;
};

void tails(sql::Connection& connection, std::span<const Known> known,
           std::span<std::optional<ports::Tail>> tails);
std::vector<std::string> load(sql::Connection& connection, const GameId& game);
std::vector<Rev> revs(sql::Connection& connection, const std::vector<GameId>& games);
ports::DuePage due(sql::Connection& connection, const ports::DueQuery& query);

/// See tables::games::Erase.
bool erase(sql::Connection& connection, const GameId& game, Rev rev);

}  // namespace crownhead::store::postgres::event_log
