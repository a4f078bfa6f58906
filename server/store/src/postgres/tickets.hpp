#pragma once

#include "appends.hpp"
#include "ports/shared_store.hpp"

/// The Quick match queue. One server at a time changes it.
namespace crownhead::store::postgres::tickets {

ports::QueueView update(Connection& connection, const ports::QueueChange& change);
ports::Outcome pair(Connection& connection, const BySeat<ports::TicketId>& tickets,
                    const Write& game);

/// Deletes those that nobody has held for ports::ticket_memory.
void expire(Connection& connection);

}  // namespace crownhead::store::postgres::tickets
