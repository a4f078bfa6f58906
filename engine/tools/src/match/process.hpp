#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>

namespace crownhead::tools {

/// A process has ended or does not keep up. The message says what it did.
class ProcessError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A shell command that is spoken to in lines. It shares our standard error.
class Process {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  explicit Process(const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { end(); }

  void write_line(const std::string& line, Deadline deadline);

  /// Nothing once the deadline has passed.
  std::optional<std::string> read_line(Deadline deadline);

 private:
  bool is_ready(short event, Deadline deadline) const;

  /// Closes its input and gives it a moment to go, then kills it and all that it started.
  /// Returns its wait status.
  int end();

  [[noreturn]] void report_end();

  pid_t id_ = 0;
  int socket_ = -1;
  std::string unread_;
};

}  // namespace crownhead::tools
