#pragma once

#include <span>

#include "database.hpp"
#include "ports/game_store.hpp"

/// GameStore's promises as SQL. The caller provides the transaction.
namespace crownhead::store::games {

ports::Outcome append(Database& database, std::span<const ports::Append> appends, Date date);
std::vector<GameId> expire(Database& database, const ports::Expiry& expiry);

std::vector<std::string> load(Database& database, const GameId& game);
ports::DuePage due(Database& database, const ports::DueQuery& query);
std::vector<ports::Listing> list(Database& database, const ports::ListQuery& query);
std::size_t count_unfinished(Database& database, std::span<const PlayerId> players);

}  // namespace crownhead::store::games
