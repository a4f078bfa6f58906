#include "fakes/store.hpp"

#include <algorithm>
#include <utility>

#include "job.hpp"
#include "sqlite/connection.hpp"
#include "sqlite/event_log.hpp"
#include "tables/games.hpp"
#include "tables/subscriptions.hpp"

namespace crownhead::fakes {

using ports::Done;
using store::make_job;

namespace {

/// Work for a job: a member function of the disk.
auto on(Disk& disk, auto function) {
  return [&disk, function](store::sql::Connection&, const auto&... arguments) {
    return (disk.*function)(arguments...);
  };
}

}  // namespace

void Store::run(Instant start, const Fate& fate, const std::shared_ptr<store::Job>& job) {
  clock_.post(start + fate.before, [this, kind = fate.kind, job] {
    if (kind != Fate::fails) job->run(*disk_.database);
    job->succeeded = kind == Fate::works;
  });
  clock_.post(start + fate.before + fate.after, [job] { job->answer(); });
}

void Store::write(std::unique_ptr<store::Job> job) {
  const Fate fate = next_write();
  const Instant start = std::max(writer_free_at_, clock_.now());
  writer_free_at_ = start + fate.before + fate.after;
  run(start, fate, std::move(job));
}

void Store::read(std::unique_ptr<store::Job> job) {
  run(clock_.now(), next_read(), std::move(job));
}

std::string Store::push_secret() const {
  return store::tables::subscriptions::site_secret(*disk_.database);
}

void Store::append(std::vector<ports::Append> appends, Time now, Date date,
                   Done<ports::Outcome> done) {
  write(make_job(std::move(done), ports::Outcome::unknown, on(disk_, &Disk::append),
                 std::move(appends), shared_ ? Time{} : now, date));
}

void Store::load(GameId game, Done<std::optional<std::vector<std::string>>> done) {
  read(make_job(std::move(done), std::nullopt, store::sqlite::event_log::load, std::move(game)));
}

void Store::due(ports::DueQuery query, Done<std::optional<ports::DuePage>> done) {
  read(make_job(std::move(done), std::nullopt, store::sqlite::event_log::due, std::move(query)));
}

void Store::expire(ports::Expiry expiry, Done<ports::Expired> done) {
  write(make_job(std::move(done), {},
                 [this, expiry](store::sql::Connection&) { return disk_.log->expire(expiry); }));
}

void Store::append_tournament(ports::TournamentAppend append, Time now, Date date,
                              Done<ports::Outcome> done) {
  write(make_job(std::move(done), ports::Outcome::unknown, on(disk_, &Disk::append_tournament),
                 std::move(append), shared_ ? Time{} : now, date));
}

void Store::keep_time(bool on_bus, Done<std::optional<ports::TimeReading>> done) {
  const auto work = [this, on_bus](store::sql::Connection&) {
    return disk_.keep_time(on_bus, date());
  };
  // It waits for no other write.
  run(clock_.now(), next_write(), make_job(std::move(done), std::nullopt, work));
}

void Store::revs(std::vector<GameId> games, Done<std::optional<std::vector<Rev>>> done) {
  const auto work = [this, games = std::move(games)](store::sql::Connection&) {
    std::vector<Rev> revs(games.size());
    std::ranges::transform(games, revs.begin(), std::bind_front(&Disk::rev, &disk_));
    return revs;
  };
  read(make_job(std::move(done), std::nullopt, work));
}

void Store::tail(GameId game, Rev known, Done<std::optional<ports::Tail>> done) {
  read(make_job(std::move(done), std::nullopt, on(disk_, &Disk::tail), std::move(game), known));
}

void Store::update_queue(ports::QueueChange change, Done<std::optional<ports::QueueView>> done) {
  write(make_job(std::move(done), std::nullopt, on(disk_, &Disk::update_queue), std::move(change)));
}

void Store::pair(BySeat<ports::NoShow> seats, ports::Append game, Date date,
                 Done<ports::Outcome> done) {
  write(make_job(std::move(done), ports::Outcome::unknown, on(disk_, &Disk::pair), std::move(seats),
                 std::move(game), date));
}

}  // namespace crownhead::fakes
