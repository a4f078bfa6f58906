#pragma once

#include <span>
#include <vector>

#include "ports/game_store.hpp"
#include "sql/connection.hpp"

namespace crownhead::store::postgres {

/// Appends that stand or fall together.
struct Write {
  std::vector<ports::Append> appends;
  Date date;
};

/// Carries out the writes in order, in as few statements as it can, and sets the outcome of each as
/// it becomes known. Outside a transaction, each statement is a commit.
void append_all(sql::Connection& connection, std::span<const Write> writes,
                std::span<ports::Outcome> outcomes);

}  // namespace crownhead::store::postgres
