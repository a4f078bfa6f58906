#include "postgres/bulk_insert.hpp"

#include <fmt/core.h>

#include <utility>

namespace crownhead::store::postgres {
namespace {

constexpr std::int64_t rows_at_once = 10'000;

}  // namespace

void BulkInsert::Checksum::add(std::span<const sql::Value> row) {
  std::string whole;
  for (const sql::Value& value : row) {
    whole += value.is_null ? "-"
                           : fmt::format("{},{}:{}", value.number, value.bytes.size(), value.bytes);
  }
  ++rows;
  sum += std::hash<std::string>{}(whole);
}

BulkInsert::BulkInsert(Connection& connection, const tables::Table& table, Report report)
    : connection_(connection), table_(table), report_(std::move(report)) {
  clear();
}

void BulkInsert::clear() {
  gathered_.clear();
  for (const tables::Column& column : table_.columns) gathered_.emplace_back(column.type);
}

std::vector<sql::Value> BulkInsert::values_in(const sql::Rows& row) const {
  std::vector<sql::Value> values;
  values.reserve(table_.columns.size());
  for (int i = 0; i < std::ssize(table_.columns); ++i) {
    values.push_back(row.value(i, table_.columns[i].type));
  }
  return values;
}

void BulkInsert::add(std::span<const sql::Value> row) {
  given_.add(row);
  for (std::size_t i = 0; i < row.size(); ++i) gathered_.at(i).add(row[i]);
  if (given_.rows % rows_at_once == 0) flush();
}

void BulkInsert::add(sql::Rows rows) {
  while (rows.next()) add(values_in(rows));
}

void BulkInsert::flush() {
  std::vector<sql::Value> arrays;
  std::string places;
  for (const Array& array : gathered_) {
    arrays.emplace_back(array);
    places += fmt::format("{}${}", places.empty() ? "" : ", ", arrays.size());
  }
  connection_.query_once(fmt::format("INSERT INTO {} ({}) SELECT * FROM unnest({})", table_.name,
                                     table_.column_names(), places),
                         arrays);
  clear();
  report_(given_.rows);
}

void BulkInsert::check(const Report& report) {
  connection_.execute(fmt::format("DECLARE inserted CURSOR FOR SELECT {} FROM {}",
                                  table_.column_names(), table_.name));
  Checksum found;
  for (std::int64_t before = -1; found.rows > before;) {
    before = found.rows;
    sql::Rows rows = connection_.query_once(fmt::format("FETCH {} FROM inserted", rows_at_once));
    while (rows.next()) found.add(values_in(rows));
    report(found.rows);
  }
  connection_.execute("CLOSE inserted");
  if (found != given_) {
    throw Failure{fmt::format("the copy of {} differs from the original", table_.name)};
  }
}

}  // namespace crownhead::store::postgres
