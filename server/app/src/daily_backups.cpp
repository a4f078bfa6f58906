#include "daily_backups.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>

namespace crownhead::app {
namespace {

constexpr std::chrono::days between_backups{1};

/// The wait after a failure doubles with each further one.
constexpr std::chrono::seconds first_retry = std::chrono::minutes{1};

/// A sleep does not see the machine being suspended or its date being set, so none is longer.
constexpr std::chrono::seconds longest_sleep = std::chrono::hours{1};

void sleep_unless_stopped(std::chrono::seconds time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any{}.wait_for(lock, stop, time, [] { return false; });
}

}  // namespace

DailyBackups::DailyBackups(store::BackupRotation rotation, std::size_t keep, Reporter& reporter)
    : rotation_(std::move(rotation)),
      keep_(keep),
      reporter_(reporter),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void DailyBackups::run(const std::stop_token& stop) const {
  for (auto retry = first_retry; !stop.stop_requested();) {
    try {
      sleep_unless_stopped(std::min(catch_up(stop), longest_sleep), stop);
      retry = first_retry;
    } catch (const std::exception& error) {
      if (!stop.stop_requested()) reporter_.backup_failed(error.what(), retry);
      sleep_unless_stopped(retry, stop);
      retry = std::min(2 * retry, longest_sleep);
    }
  }
}

std::chrono::seconds DailyBackups::catch_up(const std::stop_token& stop) const {
  const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  auto newest = rotation_.newest(now);
  if (!newest || now - *newest >= between_backups) {
    reporter_.backed_up(rotation_.add(now, [&] { return stop.stop_requested(); }));
    newest = now;
  }
  reporter_.newest_backup_is_from(*newest);
  rotation_.prune(now, keep_);
  return *newest + between_backups - now;
}

}  // namespace crownhead::app
