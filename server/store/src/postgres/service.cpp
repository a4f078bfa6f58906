#include "postgres/service.hpp"

#include <algorithm>

namespace crownhead::store::postgres::service {

void advance(sql::Connection& connection, bool on_bus) {
  // If the database's clock is set, service time neither falls nor gains more than one lease.
  connection.query(
      "UPDATE service SET (time, advanced) = ("
      "  SELECT time + least(greatest(now - advanced, 0), $1), now "
      "  FROM (SELECT wall_clock() AS now) clock) "
      "WHERE advanced IS NULL OR abs(wall_clock() - advanced) >= $2",
      ports::time_lease, ports::between_advances);
  if (!on_bus) connection.query("UPDATE service SET someone_off_bus = wall_clock()");
}

Clocks read(sql::Connection& connection) {
  sql::Rows row =
      connection.query("SELECT time, advanced, someone_off_bus, wall_clock() FROM service");
  const Date date = *row.only().moment<Date>(3);
  const auto advanced = row.moment<Date>(1);
  const auto off_bus = row.moment<Date>(2);
  const Duration run = std::clamp(date - advanced.value_or(date), Duration{0}, ports::time_lease);
  return {.time = {.now = *row.moment<Time>(0) + run,
                   .good_for = ports::time_lease - run,
                   .all_on_bus = !off_bus || abs(date - *off_bus) >= ports::off_bus_warning},
          .date = date,
          .attended = advanced && run < ports::time_lease};
}

}  // namespace crownhead::store::postgres::service
