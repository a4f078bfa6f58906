#pragma once

#include "connection.hpp"
#include "ports/player_store.hpp"

/// PlayerStore's promises as SQL.
namespace crownhead::store::postgres::players {

Identity identify(Connection& connection, const PlayerId& own);
void offer(Connection& connection, const ports::Transfer& transfer);
ports::Redeemed redeem(Connection& connection, const std::string& digest, const Identity& receiver,
                       Date now);
void forget(Connection& connection, const Identity& identity);
void expire_transfers(Connection& connection, Date now);

}  // namespace crownhead::store::postgres::players
