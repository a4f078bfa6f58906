#include "sqlite/writer.hpp"

#include <algorithm>

#include "sqlite/directory.hpp"
#include "sqlite/format.hpp"
#include "sqlite/recovery.hpp"
#include "tables/subscriptions.hpp"

namespace crownhead::store::sqlite {
namespace {

bool has_content(const std::filesystem::path& file) {
  return std::filesystem::exists(file) && std::filesystem::file_size(file) > 0;
}

/// Opening a database in the usual way changes its folder, and closing it may rewrite it.
void check_without_touching(const std::filesystem::path& folder) {
  const bool has_log = has_content(log_in(folder));
  if (has_content(database_in(folder))) {
    Connection database{database_in(folder),
                        has_log ? Connection::Access::read : Connection::Access::peek};
    check_format(database);
  } else if (has_log) {
    throw Damage{"it is missing or empty, though its -wal file holds changes"};
  }
}

Connection open_to_write(const std::filesystem::path& folder, const Hooks& hooks) {
  check_without_touching(folder);
  Connection database{database_in(folder), Connection::Access::create};
  // The log grows while a backup reads, and shrinks back to its limit afterwards.
  database.execute(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16000000");
  // Moves wait for a checkpoint, so each is kept to a few milliseconds' worth of pages.
  database.execute("PRAGMA cache_size = -8000; PRAGMA wal_autocheckpoint = 250");
  migrate(database);
  if (recover_recent_moves(database)) {
    hooks.failed("the table of recent moves was damaged, and they were recovered from the log");
  }
  return database;
}

}  // namespace

Writer::Writer(const std::filesystem::path& folder, const Hooks& hooks)
    : hooks_(hooks),
      database_(open_to_write(folder, hooks)),
      saved_time_(Duration{database_.integer("SELECT time FROM service")}),
      push_secret_(tables::subscriptions::site_secret(database_)) {}

void Writer::commit(std::span<const std::unique_ptr<Job>> jobs) {
  try {
    try_commit(jobs);
  } catch (const Damage& damage) {
    log_.forget();
    if (jobs.size() == 1) return hooks_.failed(damage.what());
    // One game's damaged page must not fail the moves that happened to share its commit.
    commit(jobs.first(jobs.size() / 2));
    commit(jobs.subspan(jobs.size() / 2));
  } catch (const Failure& failure) {
    log_.forget();
    failing_ = true;
    hooks_.failed(failure.what());
  }
}

void Writer::try_commit(std::span<const std::unique_ptr<Job>> jobs) {
  if (failing_ && std::ranges::any_of(jobs, &Job::probe)) prove_room();
  const auto start = std::chrono::steady_clock::now();
  database_.transact([&] {
    log_.catch_up();
    std::optional<Time> latest;
    for (const auto& job : jobs) {
      job->run(database_);
      latest = std::max(latest, job->time);
    }
    if (latest) database_.run("UPDATE service SET time = $1 WHERE time < $1", *latest);
  });
  hooks_.committed(std::chrono::steady_clock::now() - start);
  for (const auto& job : jobs) job->succeeded = true;
}

/// A disk too full for a move may still take the one page of a probe, and the clocks would then
/// run while nobody can move.
void Writer::prove_room() {
  // Each checkpoint lets the log start again from its beginning: the first makes what room there
  // is, and the second hands the room that the padding took on to the next move.
  database_.checkpoint();
  // 32 pages; a rematch writes about 20. Random, since SQLite skips a page that would not change.
  database_.run("UPDATE padding SET bytes = randomblob(128 * 1024)");
  database_.checkpoint();
  failing_ = false;
}

}  // namespace crownhead::store::sqlite
