#pragma once

#include <span>
#include <string>

#include "sqlite/connection.hpp"

namespace crownhead::store::sqlite {

/// The script at index N turns format N into format N + 1. An empty database is format 0.
using Migrations = std::span<const std::string>;

Migrations released_migrations();

/// The version of tables/schema.hpp that a database has, from format 2 on.
int schema_version(Connection& database);

/// Throws a Failure unless the database is empty, or is ours and whole in a known format. It only
/// reads, and reads no games.
void check_format(Connection& database, Migrations migrations = released_migrations());

/// Brings a database that passed the check to the latest format, in one transaction.
void migrate(Connection& database, Migrations migrations = released_migrations());

}  // namespace crownhead::store::sqlite
