#pragma once

#include <functional>

#include "ports/tournament_store.hpp"
#include "sql/connection.hpp"

/// TournamentStore's promises as SQL. A function that writes is called inside a transaction, and no
/// other such transaction runs meanwhile.
namespace crownhead::store::tables::tournaments {

/// Stores all of some games or none, in the database's own event log.
using AppendGames = std::function<ports::Outcome(sql::Connection&, std::vector<ports::Append>)>;

ports::Outcome append(sql::Connection& database, const ports::TournamentAppend& append, Date date,
                      const AppendGames& append_games);

ports::TournamentTail read(sql::Connection& database, const TournamentId& id,
                           const ports::TournamentVersion& known);
TournamentId find(sql::Connection& database, const std::string& code);
std::vector<protocol::ListedTournament> list(sql::Connection& database,
                                             const std::vector<PlayerId>& players,
                                             std::size_t limit);
BySeat<std::string> entrant_names(sql::Connection& database, const GameId& game);

/// Whether the player organises a tournament, or is listed in one.
bool has_player(sql::Connection& database, const PlayerId& player);

void forget_names(sql::Connection& database, const PlayerId& player);

/// Up to `most` of its games that have not been deleted, in the order in which appends lock them.
std::vector<GameId> stored_games(sql::Connection& database, const TournamentId& id,
                                 std::size_t most);

/// Deletes a tournament with its names, and answers whether there was one. Its games stay.
bool erase(sql::Connection& database, const TournamentId& id);

/// Deletes one tournament that has expired, and answers whether there was one.
bool expire(sql::Connection& database, const ports::Expiry& expiry);

}  // namespace crownhead::store::tables::tournaments
