#include "postgres/binary.hpp"

#include <array>

namespace crownhead::store::postgres {
namespace {

struct Oids {
  unsigned one;
  unsigned array;
};

/// In the order of sql::Type: boolean, bytea, bigint and text. They are the same in every database.
constexpr std::array<Oids, 4> oids{{{16, 1000}, {17, 1001}, {20, 1016}, {25, 1009}}};

/// An array begins with five fields, of which the fourth is its size.
constexpr int field_bytes = 4;
constexpr int size_offset = 3 * field_bytes;

std::string big_endian(std::int64_t number, int bytes) {
  std::string binary;
  while (bytes-- > 0) binary += static_cast<char>(number >> (8 * bytes));
  return binary;
}

}  // namespace

unsigned oid_of(const sql::Value& value) {
  const Oids& of_type = oids.at(static_cast<std::size_t>(value.type));
  return value.is_array ? of_type.array : of_type.one;
}

std::string binary_of(const sql::Value& value) {
  if (value.is_array || value.is_null) return std::string{value.bytes};
  if (value.type == sql::Type::integer) return big_endian(value.number, 8);
  if (value.type == sql::Type::boolean) return big_endian(value.number, 1);
  return std::string{value.bytes};
}

std::int64_t integer_in(std::string_view binary) {
  std::uint64_t bits = 0;
  for (const char byte : binary) bits = bits << 8 | static_cast<unsigned char>(byte);
  return static_cast<std::int64_t>(bits);
}

Array::Array(sql::Type type) : type_(type) {
  constexpr std::int64_t dimensions = 1;
  constexpr std::int64_t may_hold_nulls = 1;
  constexpr std::int64_t first_index = 1;
  for (const std::int64_t field :
       {dimensions, may_hold_nulls, std::int64_t{oid_of(sql::Value{type})}, size_, first_index}) {
    binary_ += big_endian(field, field_bytes);
  }
}

void Array::add(const sql::Value& element) {
  const std::string binary = binary_of(element);
  binary_ += big_endian(element.is_null ? -1 : std::ssize(binary), field_bytes);
  binary_ += binary;
  binary_.replace(size_offset, field_bytes, big_endian(++size_, field_bytes));
}

Array::operator sql::Value() const {
  sql::Value value{type_, binary_};
  value.is_array = true;
  return value;
}

}  // namespace crownhead::store::postgres
