#pragma once

#include "database.hpp"
#include "ports/player_store.hpp"

/// PlayerStore's promises as SQL. The caller provides the transaction.
namespace crownhead::store::players {

Identity identify(Database& database, const PlayerId& own);
void offer(Database& database, const ports::Transfer& transfer);
ports::Redeemed redeem(Database& database, const std::string& digest, const Identity& receiver,
                       Date now);
void forget(Database& database, const Identity& identity);
void expire_transfers(Database& database, Date now);

}  // namespace crownhead::store::players
