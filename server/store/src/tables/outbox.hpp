#pragma once

#include "ports/notification_store.hpp"
#include "sql/connection.hpp"

/// NotificationStore's outbox as SQL. A function that writes is called inside a transaction, and no
/// other such transaction runs meanwhile. But PostgreSQL's appends do: they add rows, and delete
/// those that are neither leased nor locked.
namespace crownhead::store::tables::outbox {

/// Adds the notifications of an append that is being stored. PostgreSQL's append does the same in
/// its own statement.
void add(sql::Connection& database, const ports::Append& append, Date date);

/// Whether `claim` may find anything. It only reads.
bool any_due(sql::Connection& database, const ports::Claim& claim);

std::vector<ports::Delivery> claim(sql::Connection& database, const ports::Claim& claim);
void settle(sql::Connection& database, const ports::Delivery& delivery,
            const ports::Settlement& settlement);

/// Deletes a bounded batch of what nobody has claimed in time. Answers whether more may be due.
bool expire(sql::Connection& database, Date now);

}  // namespace crownhead::store::tables::outbox
