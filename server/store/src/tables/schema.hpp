#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sql/connection.hpp"

/// The tables that both databases have in the same form. Their migrations and their part of
/// `crownhead copy` follow from these declarations.
///
/// `since` is the schema version that added a part. A released version never changes. The release
/// before is still serving while a cluster migrates, so a version may only add tables, indexes, and
/// columns that allow NULL or have a default.
///
/// Write each query so that only one index fits it. PostgreSQL plans a statement once, and may
/// choose the wrong one of two while the table is small.
namespace crownhead::store::tables {

struct Column {
  std::string_view name;
  sql::Type type;
  std::string_view constraints = "NOT NULL";
  int since = 1;
};

struct Index {
  std::string_view name;
  std::string_view definition;
  int since = 1;
};

struct Table {
  std::string_view name;
  int since = 1;
  std::vector<Column> columns;
  std::string_view primary_key;
  std::vector<Index> indexes;

  /// With only the columns that it had in that version: none if it did not exist.
  Table as_of(int version) const;
  /// With commas between them.
  std::string column_names() const;
};

std::span<const Table> all();

enum class Dialect { sqlite, postgres };

/// The script at index N turns version N of these tables into version N + 1.
std::vector<std::string> migrations(Dialect dialect);

}  // namespace crownhead::store::tables
