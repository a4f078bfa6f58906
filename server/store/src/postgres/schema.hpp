#pragma once

#include <span>
#include <string>

#include "postgres/connection.hpp"

namespace crownhead::store::postgres {

/// The script at index N turns version N of the schema into version N + 1.
using Scripts = std::span<const std::string>;

Scripts released_scripts();

/// For a connection that migrates or copies, or waits for another to.
inline constexpr Duration long_patience = std::chrono::minutes{10};

/// Runs those of the scripts that the database has not had. A later schema is left as it is, and
/// can be served, since scripts only add. The caller holds Lock::schema.
void bring_up_to_date(Connection& connection, Scripts scripts = released_scripts());

}  // namespace crownhead::store::postgres
