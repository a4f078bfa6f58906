#pragma once

#include <array>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "protocol/vocabulary.hpp"
#include "sql/failure.hpp"

/// What the SQLite and PostgreSQL drivers have in common.
namespace crownhead::store::sql {

enum class Type { boolean, bytes, integer, text };

/// A statement's parameter. It does not own its bytes. Times are stored in milliseconds.
struct Value {
  explicit Value(Type null_of) : type(null_of), is_null(true) {}
  Value(Type of, std::string_view content) : type(of), bytes(content) {}

  Value(std::int64_t integer) : type(Type::integer), number(integer) {}
  Value(std::same_as<bool> auto truth) : type(Type::boolean), number(truth) {}
  Value(std::string_view text) : Value(Type::text, text) {}
  Value(Duration duration) : Value(duration.count()) {}

  template <class Clock>
  Value(std::chrono::time_point<Clock, Duration> moment) : Value(moment.time_since_epoch()) {}

  template <class Inner>
  Value(const std::optional<Inner>& inner)
      : Value(inner ? Value(*inner) : Value(Value(Inner{}).type)) {}

  Type type;
  bool is_null = false;
  bool is_array = false;  ///< For PostgreSQL alone: see postgres::Array.
  std::int64_t number = 0;
  std::string_view bytes;
};

/// A statement's result, read row by row.
class Rows {
 public:
  /// The driver's part.
  class Cursor {
   public:
    virtual ~Cursor() = default;
    virtual bool next() = 0;
    virtual bool is_null(int column) const = 0;
    virtual std::int64_t integer(int column) const = 0;
    virtual std::string_view bytes(int column) const = 0;
  };

  explicit Rows(std::unique_ptr<Cursor> cursor) : cursor_(std::move(cursor)) {}

  /// Moves to the next row, if there is one.
  bool next() { return cursor_->next(); }

  /// Moves to the row of a query that always has one.
  Rows& only() {
    if (!next()) throw Damage{"a row is missing"};
    return *this;
  }

  bool is_null(int column) const { return cursor_->is_null(column); }
  /// These three read NULL as zero, false and empty.
  std::int64_t integer(int column) const { return cursor_->integer(column); }
  bool truth(int column) const { return integer(column) != 0; }
  std::string text(int column) const { return std::string{cursor_->bytes(column)}; }

  template <class Moment>
  std::optional<Moment> moment(int column) const {
    if (is_null(column)) return std::nullopt;
    return Moment{Duration{integer(column)}};
  }

  /// Valid until the next row.
  Value value(int column, Type type) const {
    if (is_null(column)) return Value{type};
    if (type == Type::integer) return integer(column);
    if (type == Type::boolean) return truth(column);
    return {type, cursor_->bytes(column)};
  }

 private:
  std::unique_ptr<Cursor> cursor_;
};

/// A connection, for one thread at a time. Whatever goes wrong is thrown as a Failure.
///
/// A statement's parameters are $1, $2 and so on. It is prepared once and then known by its
/// address, so it must live as long as the connection, as a literal does.
class Connection {
 public:
  virtual ~Connection() = default;

  /// Runs any number of statements, once.
  virtual void execute(const std::string& script) = 0;

  template <class... Values>
  Rows query(const char* statement, const Values&... values) {
    return start(statement, std::array<Value, sizeof...(Values)>{Value(values)...});
  }

  template <class... Values>
  void run(const char* statement, const Values&... values) {
    query(statement, values...).next();
  }

  /// The first column of a query that always has a row.
  template <class... Values>
  std::int64_t integer(const char* statement, const Values&... values) {
    return query(statement, values...).only().integer(0);
  }

 private:
  virtual Rows start(const char* statement, std::span<const Value> parameters) = 0;
};

}  // namespace crownhead::store::sql
