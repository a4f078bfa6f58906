#pragma once

#include "connection.hpp"
#include "ports/shared_store.hpp"

/// Service time as one row, measured by the database's own clock.
namespace crownhead::store::postgres::service {

struct Clocks {
  ports::TimeReading time;
  Date date;
  bool attended;  ///< Some server has been advancing it.
};

void advance(Connection& connection, bool on_bus);
Clocks read(Connection& connection);

}  // namespace crownhead::store::postgres::service
