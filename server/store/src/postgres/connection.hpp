#pragma once

#include <chrono>
#include <functional>
#include <unordered_map>

#include "sql/connection.hpp"

struct pg_conn;

namespace crownhead::store::postgres {

/// What one server at a time may be doing.
enum class Lock : std::int64_t { schema, queue, tables };

class Connection final : public sql::Connection {
 public:
  /// Does not connect yet. A statement fails if it takes longer than `patience`. `settings` are
  /// statements that begin each session.
  Connection(std::string url, Duration patience, std::string settings = {});

  /// Connects, unless it is connected. Once this returns, whatever a lost connection had sent has
  /// been committed or never will be.
  void open();

  void execute(const std::string& script) override;

  /// For a statement that is not worth preparing.
  sql::Rows query_once(const std::string& statement, std::span<const sql::Value> parameters = {});

  /// Keeps all or none of what `work` writes, and holds `lock` meanwhile.
  void transact(Lock lock, const std::function<void()>& work);

 private:
  using Instant = std::chrono::steady_clock::time_point;

  struct Finish {
    void operator()(pg_conn* connection) const;
  };

  void connect();
  void begin_session();
  void end_lost_session();
  sql::Rows start(const char* statement, std::span<const sql::Value> parameters) override;

  /// Waits for the answer to what was just sent, if it was.
  sql::Rows await(int sent);
  void await_socket(short events, Instant deadline);
  [[noreturn]] void lose(const std::string& cause);

  std::string url_;
  Duration patience_;
  std::string settings_;
  /// The advisory lock that each of this object's sessions holds for as long as it lasts.
  std::int64_t session_lock_;
  std::unique_ptr<pg_conn, Finish> connection_;
  std::unordered_map<const char*, std::string> prepared_;  ///< Each statement's name.
  Instant next_attempt_;
  std::string refusal_;  ///< Why the last attempt failed.
};

}  // namespace crownhead::store::postgres
