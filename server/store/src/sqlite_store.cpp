#include "store/sqlite_store.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <thread>

#include "folder.hpp"
#include "games.hpp"
#include "players.hpp"
#include "worker.hpp"
#include "writer.hpp"

namespace crownhead::store {

using ports::Done;

/// A commit costs as much as dozens of the moves in it. So after one that carried several, the next
/// is given time to gather more. On a quiet server nothing waits.
constexpr std::size_t busy_commit = 3;
constexpr Duration between_busy_commits{2};

struct SqliteStore::Parts {
  Parts(const std::filesystem::path& path, Hooks given)
      : hooks(std::move(given)),
        folder(path),
        writer(path, hooks),
        reader(database_in(path), Database::Access::read) {
    // Opens the log now: later there may be no descriptor to spare.
    reader.integer("PRAGMA schema_version");
  }

  void write(Jobs jobs) {
    const auto began = std::chrono::steady_clock::now();
    const bool busy = jobs.size() >= busy_commit;
    writer.commit(jobs);
    answer(std::move(jobs));
    if (busy) std::this_thread::sleep_until(began + between_busy_commits);
  }

  void read(Jobs jobs) {
    for (const auto& job : jobs) {
      try {
        reader.transact([&] { job->run(reader); });
        job->succeeded = true;
      } catch (const Failure& failure) {
        hooks.failed(failure.what());
      }
    }
    answer(std::move(jobs));
  }

  /// One wake-up of the lobby's thread serves them all, and what they hold is released there.
  void answer(Jobs jobs) const {
    hooks.post([all = std::make_shared<Jobs>(std::move(jobs))] {
      for (const auto& job : std::exchange(*all, {})) job->answer();
    });
  }

  Hooks hooks;
  DataFolder folder;
  Writer writer;
  Database reader;
  Worker<std::unique_ptr<Job>> writes{[this](Jobs jobs) { write(std::move(jobs)); }};
  Worker<std::unique_ptr<Job>> reads{[this](Jobs jobs) { read(std::move(jobs)); }};
};

SqliteStore::SqliteStore(const std::filesystem::path& folder, Hooks hooks) {
  try {
    parts_ = std::make_unique<Parts>(folder, std::move(hooks));
  } catch (const Failure& failure) {
    throw std::runtime_error{fmt::format("cannot use the database {}: {}",
                                         database_in(folder).string(), failure.what())};
  }
}

SqliteStore::~SqliteStore() = default;

Time SqliteStore::saved_time() const {
  return parts_->writer.saved_time();
}

void SqliteStore::append(std::vector<ports::Append> appends, Time now, Date date,
                         Done<ports::Outcome> done) {
  const bool probe = appends.empty();
  auto job = make_job(std::move(done), ports::Outcome::unknown,
                      [appends = std::move(appends), date](Database& database) {
                        return games::append(database, appends, date);
                      });
  job->time = now;
  job->probe = probe;
  parts_->writes.give(std::move(job));
}

void SqliteStore::load(GameId game, Done<std::optional<std::vector<std::string>>> done) {
  auto work = [game = std::move(game)](Database& database) { return games::load(database, game); };
  parts_->reads.give(make_job(std::move(done), std::nullopt, std::move(work)));
}

void SqliteStore::due(ports::DueQuery query, Done<std::optional<ports::DuePage>> done) {
  auto work = [query = std::move(query)](Database& database) {
    return games::due(database, query);
  };
  parts_->reads.give(make_job(std::move(done), std::nullopt, std::move(work)));
}

void SqliteStore::list(ports::ListQuery query,
                       Done<std::optional<std::vector<ports::Listing>>> done) {
  auto work = [query = std::move(query)](Database& database) {
    return games::list(database, query);
  };
  parts_->reads.give(make_job(std::move(done), std::nullopt, std::move(work)));
}

void SqliteStore::count_unfinished(std::vector<PlayerId> players,
                                   Done<std::optional<std::size_t>> done) {
  auto work = [players = std::move(players)](Database& database) {
    return games::count_unfinished(database, players);
  };
  parts_->reads.give(make_job(std::move(done), std::nullopt, std::move(work)));
}

void SqliteStore::expire(ports::Expiry expiry, Done<std::vector<GameId>> done) {
  auto work = [expiry](Database& database) {
    players::expire_transfers(database, expiry.now);
    return games::expire(database, expiry);
  };
  parts_->writes.give(make_job(std::move(done), {}, work));
}

void SqliteStore::identify(PlayerId own, Done<std::optional<Identity>> done) {
  auto work = [own = std::move(own)](Database& database) {
    return players::identify(database, own);
  };
  parts_->reads.give(make_job(std::move(done), std::nullopt, std::move(work)));
}

void SqliteStore::offer(ports::Transfer transfer, Done<bool> done) {
  auto work = [transfer = std::move(transfer)](Database& database) {
    players::offer(database, transfer);
    return true;
  };
  parts_->writes.give(make_job(std::move(done), false, std::move(work)));
}

void SqliteStore::redeem(std::string digest, Identity receiver, Date now,
                         Done<ports::Redeemed> done) {
  auto work = [digest = std::move(digest), receiver = std::move(receiver), now](
                  Database& database) { return players::redeem(database, digest, receiver, now); };
  parts_->writes.give(
      make_job(std::move(done), ports::RedeemFailure::store_failed, std::move(work)));
}

void SqliteStore::forget(Identity identity, Done<bool> done) {
  auto work = [identity = std::move(identity)](Database& database) {
    players::forget(database, identity);
    return true;
  };
  parts_->writes.give(make_job(std::move(done), false, std::move(work)));
}

}  // namespace crownhead::store
