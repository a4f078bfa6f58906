#pragma once

#include "ports/shared_store.hpp"
#include "sql/connection.hpp"

/// Service time as one row, measured by the database's own clock.
namespace crownhead::store::postgres::service {

struct Clocks {
  ports::TimeReading time;
  Date date;
  bool attended;  ///< Some server has been advancing it.
};

void advance(sql::Connection& connection, bool on_bus);
Clocks read(sql::Connection& connection);

}  // namespace crownhead::store::postgres::service
