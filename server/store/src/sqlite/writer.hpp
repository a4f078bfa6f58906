#pragma once

#include <filesystem>
#include <span>

#include "job.hpp"
#include "sqlite/event_log.hpp"
#include "store/hooks.hpp"

namespace crownhead::store::sqlite {

/// The one connection that writes.
class Writer {
 public:
  /// Opens the database in `folder`, creating or migrating it. One that is refused is not changed.
  Writer(const std::filesystem::path& folder, const Hooks& hooks);

  Time saved_time() const { return saved_time_; }
  const std::string& push_secret() const { return push_secret_; }

  /// For the jobs that it runs.
  event_log::Appender& log() { return log_; }

  /// Runs the jobs in order under one commit, and marks those that succeeded.
  void commit(std::span<const std::unique_ptr<Job>> jobs);

 private:
  void try_commit(std::span<const std::unique_ptr<Job>> jobs);
  void prove_room();

  const Hooks& hooks_;
  Connection database_;
  event_log::Appender log_{database_};
  Time saved_time_;
  std::string push_secret_;
  /// A write has failed, and no probe has succeeded since.
  bool failing_ = false;
};

}  // namespace crownhead::store::sqlite
