#pragma once

#include <chrono>
#include <memory>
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

  /// Closes its input and gives it a moment to go, then kills it and all that it started.
  ~Process();

  void write_line(const std::string& line, Deadline deadline);

  /// Nothing once the deadline has passed.
  std::optional<std::string> read_line(Deadline deadline);

 private:
  class Child;
  std::unique_ptr<Child> child_;
};

}  // namespace crownhead::tools
