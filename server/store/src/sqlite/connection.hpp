#pragma once

#include <filesystem>
#include <functional>
#include <unordered_map>

#include "sql/connection.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace crownhead::store::sqlite {

/// A statement runs as its rows are read, so one must not be started again while its rows are open.
class Connection final : public sql::Connection {
 public:
  enum class Access {
    create,
    write,
    read,
    /// Reads the file alone, and creates nothing beside it. Nobody may be writing.
    peek,
  };

  Connection(const std::filesystem::path& file, Access access);
  static Connection in_memory() { return {":memory:", Access::create}; }

  void execute(const std::string& script) override;

  /// All that `work` reads is of one moment.
  void snapshot(const std::function<void()>& work);

  /// Keeps all or none of what `work` writes. It first waits for any other writer.
  void transact(const std::function<void()>& work);

  std::int64_t last_inserted() const;

  /// Lets this connection's statements call `function` by `name`. It must not throw.
  void define(const char* name, std::function<std::int64_t(std::int64_t)> function);

  /// Moves what it can of the write-ahead log into the file, so that the log's space is reused.
  void checkpoint();

  /// Copies every page, as of one moment. Answers false if it was stopped.
  bool copy_to(Connection& copy, const std::function<bool()>& should_stop);

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sql::Rows start(const char* statement, std::span<const sql::Value> parameters) override;
  void commit_after(const char* begin, const std::function<void()>& work);
  sqlite3_stmt* compiled(const char* statement);

  std::unique_ptr<sqlite3, Close> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace crownhead::store::sqlite
