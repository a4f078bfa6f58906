#pragma once

#include "ports/game_store.hpp"
#include "sql/connection.hpp"

/// Those of GameStore's promises that are the same SQL in both databases: all that needs no events.
namespace crownhead::store::tables::games {

/// A size as a LIMIT takes it.
std::int64_t as_limit(std::size_t limit);

/// From the first four columns: status, first_player, second_player, wake_at.
ports::Summary summary_in(const sql::Rows& row);

std::vector<ports::Listing> list(sql::Connection& database, const ports::ListQuery& query);
std::size_t count_unfinished(sql::Connection& database, const std::vector<PlayerId>& players,
                             std::size_t most);

/// Deletes a game's row and its events if it is still at `rev`, and answers whether it was.
using Erase = bool (*)(sql::Connection& database, const GameId& game, Rev rev);

/// Deletes a game, whatever its state, with its place in lists and its notifications. Answers
/// whether there was one. Inside a transaction.
bool remove(sql::Connection& database, const GameId& game, Erase erase);

/// A tombstone is a row of `games` with no events, which every request takes for no game. It tells
/// a lone server that another process has deleted the game, and the next expiry reports and removes
/// it.
void add_tombstone(sql::Connection& database, const GameId& game);
bool any_tombstone(sql::Connection& database);

/// Inside a transaction. It also expires tournaments, and what is stored of players.
ports::Expired expire(sql::Connection& database, const ports::Expiry& expiry, Erase erase);

}  // namespace crownhead::store::tables::games
