#pragma once

#include <string>
#include <vector>

#include "room/types.hpp"
#include "sql/connection.hpp"

/// Players' names. A function that writes is called inside a transaction.
namespace crownhead::store::tables::names {

/// In the order asked, and empty for a player who has none.
std::vector<std::string> of(sql::Connection& database, const std::vector<PlayerId>& players);

/// An empty name removes theirs.
void set(sql::Connection& database, const std::vector<PlayerId>& players, const std::string& name,
         Date now);

/// Gives all of the players the name of the first who has one.
void share(sql::Connection& database, const std::vector<PlayerId>& players, Date now);

/// Deletes a bounded batch of the names that lead to no game. Answers whether more may be due.
bool expire(sql::Connection& database, Date now);

}  // namespace crownhead::store::tables::names
