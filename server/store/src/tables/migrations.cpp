#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "tables/schema.hpp"

namespace crownhead::store::tables {
namespace {

std::string definition_of(const Column& column, Dialect dialect) {
  // In the order of sql::Type. "C" sorts text byte by byte, as SQLite does.
  constexpr std::array in_sqlite{"INTEGER", "TEXT", "INTEGER", "TEXT"};
  constexpr std::array in_postgres{"boolean", "bytea", "bigint", R"(text COLLATE "C")"};
  const auto& types = dialect == Dialect::sqlite ? in_sqlite : in_postgres;
  return fmt::format("{} {} {}", column.name, types.at(static_cast<std::size_t>(column.type)),
                     column.constraints);
}

std::string creation_of(const Table& table, Dialect dialect) {
  std::string columns;
  for (const Column& column : table.columns) columns += definition_of(column, dialect) + ", ";
  return fmt::format("CREATE TABLE {} ({}PRIMARY KEY ({})){};", table.name, columns,
                     table.primary_key, dialect == Dialect::sqlite ? " STRICT, WITHOUT ROWID" : "");
}

}  // namespace

Table Table::as_of(int version) const {
  Table earlier = *this;
  std::erase_if(earlier.columns,
                [&](const Column& column) { return std::max(column.since, since) > version; });
  return earlier;
}

std::string Table::column_names() const {
  std::string names;
  for (const Column& column : columns) names.append(names.empty() ? "" : ", ").append(column.name);
  return names;
}

std::vector<std::string> migrations(Dialect dialect) {
  std::vector<std::string> scripts;
  const auto add = [&](int version, const std::string& statement) {
    scripts.resize(std::max<std::size_t>(scripts.size(), version));
    scripts[version - 1] += statement;
  };
  for (const Table& table : all()) {
    add(table.since, creation_of(table.as_of(table.since), dialect));
    for (const Column& column : table.columns) {
      if (column.since <= table.since) continue;
      add(column.since,
          fmt::format("ALTER TABLE {} ADD COLUMN {};", table.name, definition_of(column, dialect)));
    }
    for (const Index& index : table.indexes) {
      add(std::max(index.since, table.since),
          fmt::format("CREATE INDEX {} ON {} {};", index.name, table.name, index.definition));
    }
  }
  return scripts;
}

}  // namespace crownhead::store::tables
