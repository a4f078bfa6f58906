#include "sqlite/connection.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <system_error>

namespace crownhead::store::sqlite {
namespace {

/// Only a backup or an operator's own query ever holds a lock that a connection waits for.
constexpr int lock_wait_ms = 2000;

constexpr int pages_between_stop_checks = 1000;

[[noreturn]] void fail(sqlite3* connection) {
  const int code = sqlite3_errcode(connection);
  std::string cause = sqlite3_errmsg(connection);
  if (code == SQLITE_CORRUPT || code == SQLITE_CONSTRAINT) throw Damage{cause};
  const int number = sqlite3_system_errno(connection);
  if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && number != 0) {
    cause += ": " + std::generic_category().message(number);
  }
  throw Failure{cause};
}

void check(sqlite3* connection, int code) {
  if (code != SQLITE_OK) fail(connection);
}

std::string uri_of(const std::filesystem::path& file, Connection::Access access) {
  std::string uri = "file:";
  for (const char letter : file.string()) {
    uri += fmt::format("%{:02x}", static_cast<unsigned char>(letter));
  }
  switch (access) {
    case Connection::Access::create: return uri + "?mode=rwc";
    case Connection::Access::write: return uri + "?mode=rw";
    case Connection::Access::read: return uri + "?mode=ro";
    case Connection::Access::peek: break;
  }
  return uri + "?mode=ro&immutable=1";
}

class Cursor final : public sql::Rows::Cursor {
 public:
  explicit Cursor(sqlite3_stmt* statement) : statement_(statement) {}
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor() override { sqlite3_reset(statement_); }

  bool next() override {
    const int code = sqlite3_step(statement_);
    if (code != SQLITE_ROW && code != SQLITE_DONE) fail(sqlite3_db_handle(statement_));
    return code == SQLITE_ROW;
  }

  bool is_null(int column) const override {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
  }

  std::int64_t integer(int column) const override {
    return sqlite3_column_int64(statement_, column);
  }

  std::string_view bytes(int column) const override {
    const auto* first = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return {first, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
  }

 private:
  sqlite3_stmt* statement_;
};

int bind_to(sqlite3_stmt* statement, int place, const sql::Value& value) {
  if (value.is_null) return sqlite3_bind_null(statement, place);
  if (value.type == sql::Type::integer || value.type == sql::Type::boolean) {
    return sqlite3_bind_int64(statement, place, value.number);
  }
  // SQLite reads a null pointer as NULL, and not as empty text.
  return sqlite3_bind_text64(statement, place, value.bytes.empty() ? "" : value.bytes.data(),
                             value.bytes.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

}  // namespace

void Connection::Close::operator()(sqlite3* connection) const {
  sqlite3_close(connection);
}

void Connection::Close::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Connection::Connection(const std::filesystem::path& file, Access access) {
  // Counting its memory would have SQLite take a lock for each allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  constexpr int flags =
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(uri_of(file, access).c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  check(opened, code);
  sqlite3_busy_timeout(opened, lock_wait_ms);
  // The data folder may be the only place that can be written to.
  execute("PRAGMA temp_store = MEMORY");
}

void Connection::execute(const std::string& script) {
  check(connection_.get(),
        sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Connection::last_inserted() const {
  return sqlite3_last_insert_rowid(connection_.get());
}

void Connection::define(const char* name, std::function<std::int64_t(std::int64_t)> function) {
  using Function = decltype(function);
  const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
    const auto& called = *static_cast<Function*>(sqlite3_user_data(context));
    sqlite3_result_int64(context, called(sqlite3_value_int64(*arguments)));
  };
  const auto destroy = [](void* owned) { delete static_cast<Function*>(owned); };
  check(connection_.get(), sqlite3_create_function_v2(connection_.get(), name, 1, SQLITE_UTF8,
                                                      new Function{std::move(function)}, call,
                                                      nullptr, nullptr, destroy));
}

void Connection::snapshot(const std::function<void()>& work) {
  commit_after("BEGIN", work);
}

void Connection::transact(const std::function<void()>& work) {
  // SQLite waits for the write lock only if it is asked for before anything has been read.
  commit_after("BEGIN IMMEDIATE", work);
}

void Connection::commit_after(const char* begin, const std::function<void()>& work) {
  try {
    run(begin);
    work();
    run("COMMIT");
  } catch (...) {
    // This fails, harmlessly, after the errors on which SQLite rolls back by itself.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Connection::checkpoint() {
  run("PRAGMA wal_checkpoint(PASSIVE)");
}

bool Connection::copy_to(Connection& copy, const std::function<bool()>& should_stop) {
  sqlite3* target = copy.connection_.get();
  int code = SQLITE_OK;
  snapshot([&] {
    // A read fixes the moment. Without it the copy would start again after each commit.
    integer("PRAGMA schema_version");
    sqlite3_backup* backup = sqlite3_backup_init(target, "main", connection_.get(), "main");
    if (backup == nullptr) fail(target);
    while (code == SQLITE_OK && !should_stop()) {
      code = sqlite3_backup_step(backup, pages_between_stop_checks);
    }
    check(target, sqlite3_backup_finish(backup));
  });
  return code == SQLITE_DONE;
}

sql::Rows Connection::start(const char* statement, std::span<const sql::Value> parameters) {
  sqlite3_stmt* program = compiled(statement);
  int place = 0;
  for (const sql::Value& value : parameters)
    check(connection_.get(), bind_to(program, ++place, value));
  return sql::Rows{std::make_unique<Cursor>(program)};
}

sqlite3_stmt* Connection::compiled(const char* statement) {
  auto& program = statements_[statement];
  if (!program) {
    // SQLite's word for $1 is ?1.
    std::string text = statement;
    std::ranges::replace(text, '$', '?');
    sqlite3_stmt* fresh = nullptr;
    check(connection_.get(), sqlite3_prepare_v3(connection_.get(), text.c_str(), -1,
                                                SQLITE_PREPARE_PERSISTENT, &fresh, nullptr));
    program.reset(fresh);
  }
  return program.get();
}

}  // namespace crownhead::store::sqlite
