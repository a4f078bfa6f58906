#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "lobby/lobby.hpp"

namespace crownhead::app {

/// What is counted and timed for Prometheus, from any thread.
class Metrics {
 public:
  enum class Timing { move, commit, search, queue_wait };

  Metrics();
  ~Metrics();

  void observe(Timing timing, std::chrono::steady_clock::duration elapsed);
  void count_game(Mode mode);
  void count_refusal(Code code);
  void count_drop(std::string_view cause);
  void set_bus_lost(bool lost);
  void count_backup_failure();
  void set_newest_backup(std::chrono::sys_seconds moment);

  /// In Prometheus's text format.
  std::string write(const lobby::Statistics& statistics, bool healthy);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace crownhead::app
