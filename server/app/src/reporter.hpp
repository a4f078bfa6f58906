#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

#include "log.hpp"
#include "metrics.hpp"
#include "net/observer.hpp"
#include "ports/monitor.hpp"

namespace crownhead::app {

/// Turns what happens into log lines and metrics.
class Reporter final : public ports::Monitor, public net::Observer {
 public:
  Reporter(const Log& log, Metrics& metrics) : log_(log), metrics_(metrics) {}

  void created(const GameId& game, Mode mode) override;
  void moved(Elapsed elapsed) override;
  void paired(Elapsed wait) override;
  void refused(Code code) override;
  void unreadable(const GameId& game, std::string_view cause) override;
  void writable(bool writable) override;

  void dropped(net::DropReason reason, std::string_view address, std::string_view detail) override;
  void unknown_proxy(std::string_view address) override;
  void cannot_accept(std::string_view cause) override;

  void stranded();
  void task_failed(std::string_view address, std::string_view cause);

  // From any thread.
  void store_failed(std::string_view cause);
  void push_failed(std::string_view service, std::string_view cause);
  void bus_lost(std::string_view cause);
  void bus_regained();
  void backed_up(const std::filesystem::path& backup);
  void newest_backup_is_from(std::chrono::sys_seconds moment);
  void backup_failed(std::string_view cause, std::chrono::seconds until_retry);

 private:
  struct Tally {
    std::chrono::steady_clock::time_point since;
    std::size_t lines = 0;
  };

  /// Writes only the first few lines of each kind in a minute, so that nobody can fill the disk or
  /// bury other lines. `kind` must be a literal.
  void sparingly(std::string_view kind, Level level, const std::string& message);

  const Log& log_;
  Metrics& metrics_;
  std::mutex mutex_;
  std::map<std::string_view, Tally> tallies_;
};

}  // namespace crownhead::app
