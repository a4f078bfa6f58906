#pragma once

#include <chrono>
#include <cstddef>
#include <stop_token>
#include <thread>

#include "reporter.hpp"
#include "store/backup_rotation.hpp"

namespace crownhead::app {

/// Makes a backup whenever the newest is a day old, on a thread of its own. Destroying it gives up
/// any backup that is under way.
class DailyBackups {
 public:
  DailyBackups(store::BackupRotation rotation, std::size_t keep, Reporter& reporter);

 private:
  void run(const std::stop_token& stop) const;

  /// Answers how long it is until the next is due.
  std::chrono::seconds catch_up(const std::stop_token& stop) const;

  store::BackupRotation rotation_;
  std::size_t keep_;
  Reporter& reporter_;
  std::jthread thread_;  ///< Last, so that it ends before what it uses.
};

}  // namespace crownhead::app
