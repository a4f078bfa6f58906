#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "postgres/binary.hpp"
#include "postgres/connection.hpp"
#include "tables/schema.hpp"

namespace crownhead::store::postgres {

/// Fills one empty table, and can then tell whether it holds just what it was given.
class BulkInsert {
 public:
  /// Is told how many rows have been dealt with.
  using Report = std::function<void(std::int64_t)>;

  BulkInsert(Connection& connection, const tables::Table& table, Report report);

  void add(std::span<const sql::Value> row);
  /// Adds the rows of a query that has the table's columns.
  void add(sql::Rows rows);

  /// Writes the rows that are still gathered.
  void flush();

  /// Reads the table back, inside the same transaction. Throws a Failure if it differs.
  void check(const Report& report);

 private:
  /// Of a set of rows, in whatever order.
  struct Checksum {
    std::int64_t rows = 0;
    std::size_t sum = 0;

    void add(std::span<const sql::Value> row);
    bool operator==(const Checksum&) const = default;
  };

  std::vector<sql::Value> values_in(const sql::Rows& row) const;
  void clear();

  Connection& connection_;
  const tables::Table& table_;
  Report report_;
  std::vector<Array> gathered_;  ///< By column.
  Checksum given_;
};

}  // namespace crownhead::store::postgres
