#include "store/sqlite_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "sqlite/directory.hpp"
#include "sqlite/event_log.hpp"
#include "sqlite/writer.hpp"
#include "tables/tournaments.hpp"
#include "worker.hpp"

namespace crownhead::store {

using ports::Done;
using Jobs = std::vector<std::unique_ptr<Job>>;

namespace {

/// A commit costs as much as dozens of the moves in it. So after one that carried several, the next
/// is given time to gather more, counted from the start of that one. On a quiet server nothing
/// waits.
std::chrono::microseconds time_to_gather(std::ptrdiff_t carried) {
  using namespace std::chrono_literals;
  return carried < 3 ? 0us : std::clamp(carried * 200us, 2000us, 3000us);
}

}  // namespace

struct SqliteStore::Parts {
  Parts(const std::filesystem::path& path, Hooks given)
      : hooks(std::move(given)),
        folder(path),
        writer(path, hooks),
        reader(sqlite::database_in(path), sqlite::Connection::Access::read) {}

  void write(Jobs jobs) {
    const auto next = std::chrono::steady_clock::now() + time_to_gather(std::ssize(jobs));
    if (writer.log().recent().needs_trim()) jobs.push_back(trim({}));
    writer.commit(jobs);
    answer(std::move(jobs));
    std::this_thread::sleep_until(next);
  }

  /// A job of its own, so that one game's damaged row fails no other's move.
  std::unique_ptr<Job> trim(Date now) {
    return make_job<bool>([](bool /*trimmed*/) {}, false,
                          [this, now](sql::Connection&) { writer.log().recent().trim(now); });
  }

  auto appender(Date date) {
    return [this, date](sql::Connection&, const std::vector<ports::Append>& appends) {
      return writer.log().append(appends, date);
    };
  }

  void read(Jobs jobs) {
    for (const auto& job : jobs) {
      try {
        reader.snapshot([&] {
          recent_as_read.catch_up();
          job->run(reader);
        });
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
  sqlite::DataDirectory folder;
  sqlite::Writer writer;
  sqlite::Connection reader;
  /// Its first read also opens the log, for which there may later be no descriptor to spare.
  sqlite::RecentMoves recent_as_read{reader};
  Worker<std::unique_ptr<Job>> writes{[this](Jobs jobs) { write(std::move(jobs)); }};
  Worker<std::unique_ptr<Job>> reads{[this](Jobs jobs) { read(std::move(jobs)); }};
};

SqliteStore::SqliteStore(const std::filesystem::path& folder, Hooks hooks) {
  try {
    parts_ = std::make_unique<Parts>(folder, std::move(hooks));
  } catch (const Failure& failure) {
    throw std::runtime_error{fmt::format("cannot use the database {}: {}",
                                         sqlite::database_in(folder).string(), failure.what())};
  }
}

SqliteStore::~SqliteStore() = default;

std::string SqliteStore::push_secret() const {
  return parts_->writer.push_secret();
}

Time SqliteStore::saved_time() const {
  return parts_->writer.saved_time();
}

void SqliteStore::append(std::vector<ports::Append> appends, Time now, Date date,
                         Done<ports::Outcome> done) {
  const bool probe = appends.empty();
  auto job = make_job(std::move(done), ports::Outcome::unknown, parts_->appender(date),
                      std::move(appends));
  job->time = now;
  job->probe = probe;
  write(std::move(job));
}

void SqliteStore::load(GameId game, Done<std::optional<std::vector<std::string>>> done) {
  read(make_job(std::move(done), std::nullopt, sqlite::event_log::load, std::move(game)));
}

void SqliteStore::due(ports::DueQuery query, Done<std::optional<ports::DuePage>> done) {
  read(make_job(std::move(done), std::nullopt, sqlite::event_log::due, std::move(query)));
}

void SqliteStore::expire(ports::Expiry expiry, Done<ports::Expired> done) {
  const auto expire = [this, expiry](sql::Connection&) {
    return parts_->writer.log().expire(expiry);
  };
  write(parts_->trim(expiry.now));
  write(make_job(std::move(done), {}, expire));
}

void SqliteStore::append_tournament(ports::TournamentAppend append, Time now, Date date,
                                    Done<ports::Outcome> done) {
  auto job = make_job(std::move(done), ports::Outcome::unknown, tables::tournaments::append,
                      std::move(append), date, parts_->appender(date));
  job->time = now;
  write(std::move(job));
}

void SqliteStore::read(std::unique_ptr<Job> job) {
  parts_->reads.give(std::move(job));
}

void SqliteStore::write(std::unique_ptr<Job> job) {
  parts_->writes.give(std::move(job));
}

}  // namespace crownhead::store
