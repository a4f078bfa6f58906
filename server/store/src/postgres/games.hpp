#pragma once

#include <optional>
#include <span>

#include "connection.hpp"
#include "ports/shared_store.hpp"

/// Reading and deleting games.
namespace crownhead::store::postgres::games {

struct Known {
  GameId game;
  Rev rev;
};

void tails(Connection& connection, std::span<const Known> known,
           std::span<std::optional<ports::Tail>> tails);
std::vector<std::string> load(Connection& connection, const GameId& game);
std::vector<Rev> revs(Connection& connection, const std::vector<GameId>& games);
ports::DuePage due(Connection& connection, const ports::DueQuery& query);
std::vector<ports::Listing> list(Connection& connection, const ports::ListQuery& query);
std::size_t count_unfinished(Connection& connection, const std::vector<PlayerId>& players);
std::vector<GameId> expire(Connection& connection, const ports::Expiry& expiry);

}  // namespace crownhead::store::postgres::games
