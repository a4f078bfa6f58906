#pragma once

#include "ports/notification_store.hpp"
#include "sql/connection.hpp"

/// NotificationStore's subscriptions as SQL. Each function is called inside a transaction, and no
/// other such transaction runs meanwhile.
namespace crownhead::store::tables::subscriptions {

/// The site's private key for notifications, which the first call makes.
std::string site_secret(sql::Connection& database);

ports::Subscribed subscribe(sql::Connection& database, const ports::Subscriber& subscriber,
                            Date now);
void unsubscribe(sql::Connection& database, const std::string& id, const PlayerId& token);

/// Deletes a bounded batch of those that lead to no game. Answers whether more may be due.
bool expire(sql::Connection& database, Date now);

}  // namespace crownhead::store::tables::subscriptions
