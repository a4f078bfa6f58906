#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

#include "sql/connection.hpp"

/// Values in PostgreSQL's binary form.
namespace crownhead::store::postgres {

/// The number by which PostgreSQL knows the value's type.
unsigned oid_of(const sql::Value& value);

std::string binary_of(const sql::Value& value);
std::int64_t integer_in(std::string_view binary);

/// A parameter that carries a whole column, so that one statement can write many rows.
class Array {
 public:
  explicit Array(sql::Type type);

  void add(const sql::Value& element);

  /// Valid until the array changes.
  explicit operator sql::Value() const;

 private:
  sql::Type type_;
  std::int64_t size_ = 0;
  std::string binary_;
};

/// The array of what `pick` makes of each item.
template <class Items, class Pick = std::identity>
Array column(const Items& items, Pick pick = {}) {
  using Picked = std::remove_cvref_t<std::invoke_result_t<Pick, typename Items::value_type const&>>;
  Array array{sql::Value(Picked{}).type};
  for (const auto& item : items) array.add(sql::Value(std::invoke(pick, item)));
  return array;
}

}  // namespace crownhead::store::postgres
