#include "store/postgres_store.hpp"

#include <atomic>
#include <stdexcept>
#include <variant>

#include "games.hpp"
#include "lane.hpp"
#include "players.hpp"
#include "schema.hpp"
#include "service.hpp"
#include "tickets.hpp"

namespace crownhead::store {

using ports::Done;
using postgres::Connection;

namespace postgres {
namespace {

using std::chrono::steady_clock;

/// Few enough that a backlog is answered bit by bit, and that no statement runs out of time.
constexpr std::size_t most_at_once = 256;

/// A lane for work of any kind, which it does one piece at a time.
class Desk {
 public:
  Desk(const std::string& url, const Hooks& hooks)
      : lane_(url, hooks, 1, {},
              [](Connection& connection, std::span<const Work> work, std::span<std::monostate>) {
                work.front()(connection);
              }) {}

  /// Answers `done` with what `work` returns, or else with `failure`.
  template <class Answer>
  void give(Done<Answer> done, std::type_identity_t<Answer> failure, auto work) {
    const auto answer = std::make_shared<Answer>(std::move(failure));
    lane_.give(
        [answer, work = std::move(work)](Connection& connection) { *answer = work(connection); },
        [answer, done = std::move(done)](std::monostate) { done(std::move(*answer)); });
  }

 private:
  using Work = std::function<void(Connection&)>;

  Lane<Work, std::monostate> lane_;
};

service::Clocks set_up(const std::string& url) {
  Connection connection{url, long_patience};
  connection.open();
  connection.transact(Lock::schema, [&] { bring_up_to_date(connection); });
  return service::read(connection);
}

Duration steady_time() {
  return std::chrono::floor<Duration>(steady_clock::now().time_since_epoch());
}

}  // namespace
}  // namespace postgres

struct PostgresStore::Parts {
  Parts(std::string address, Hooks given, const postgres::service::Clocks& clocks)
      : url(std::move(address)), hooks(std::move(given)), saved_time(clocks.time.now) {
    set_date(clocks.date);
  }

  void set_date(Date date) { steady_epoch = date - postgres::steady_time(); }

  void commit(Connection& connection, std::span<const postgres::Write> batch,
              std::span<ports::Outcome> outcomes) const {
    const auto start = std::chrono::steady_clock::now();
    postgres::append_all(connection, batch, outcomes);
    hooks.committed(std::chrono::steady_clock::now() - start);
  }

  std::string url;
  Hooks hooks;
  Time saved_time;
  /// The database's date when the steady clock read zero.
  std::atomic<Date> steady_epoch;

  // A move waits only for other moves, on its way in and on its way to another server.
  postgres::Lane<postgres::Write, ports::Outcome> appends{url, hooks, postgres::most_at_once,
                                                          ports::Outcome::unknown,
                                                          std::bind_front(&Parts::commit, this)};
  postgres::Lane<postgres::games::Known, std::optional<ports::Tail>> tails{
      url, hooks, postgres::most_at_once, std::nullopt, postgres::games::tails};
  postgres::Desk time{url, hooks};
  postgres::Desk reads{url, hooks};
  postgres::Desk writes{url, hooks};
};

PostgresStore::PostgresStore(const std::string& url, Hooks hooks) {
  try {
    parts_ = std::make_unique<Parts>(url, std::move(hooks), postgres::set_up(url));
  } catch (const Failure& failure) {
    throw std::runtime_error{std::string{"cannot use PostgreSQL: "} + failure.what()};
  }
}

PostgresStore::~PostgresStore() = default;

Time PostgresStore::saved_time() const {
  return parts_->saved_time;
}

void PostgresStore::append(std::vector<ports::Append> appends, Time /*now*/, Date date,
                           Done<ports::Outcome> done) {
  parts_->appends.give({std::move(appends), date}, std::move(done));
}

void PostgresStore::load(GameId game, Done<std::optional<std::vector<std::string>>> done) {
  parts_->reads.give(std::move(done), std::nullopt,
                     [game = std::move(game)](Connection& connection) {
                       return postgres::games::load(connection, game);
                     });
}

void PostgresStore::due(ports::DueQuery query, Done<std::optional<ports::DuePage>> done) {
  parts_->reads.give(std::move(done), std::nullopt,
                     [query = std::move(query)](Connection& connection) {
                       return postgres::games::due(connection, query);
                     });
}

void PostgresStore::list(ports::ListQuery query,
                         Done<std::optional<std::vector<ports::Listing>>> done) {
  parts_->reads.give(std::move(done), std::nullopt,
                     [query = std::move(query)](Connection& connection) {
                       return postgres::games::list(connection, query);
                     });
}

void PostgresStore::count_unfinished(std::vector<PlayerId> players,
                                     Done<std::optional<std::size_t>> done) {
  parts_->reads.give(std::move(done), std::nullopt,
                     [players = std::move(players)](Connection& connection) {
                       return postgres::games::count_unfinished(connection, players);
                     });
}

void PostgresStore::expire(ports::Expiry expiry, Done<std::vector<GameId>> done) {
  parts_->writes.give(std::move(done), {}, [expiry](Connection& connection) {
    postgres::tickets::expire(connection);
    postgres::players::expire_transfers(connection, expiry.now);
    return postgres::games::expire(connection, expiry);
  });
}

void PostgresStore::identify(PlayerId own, Done<std::optional<Identity>> done) {
  parts_->reads.give(std::move(done), std::nullopt, [own = std::move(own)](Connection& connection) {
    return postgres::players::identify(connection, own);
  });
}

void PostgresStore::offer(ports::Transfer transfer, Done<bool> done) {
  parts_->writes.give(std::move(done), false,
                      [transfer = std::move(transfer)](Connection& connection) {
                        postgres::players::offer(connection, transfer);
                        return true;
                      });
}

void PostgresStore::redeem(std::string digest, Identity receiver, Date now,
                           Done<ports::Redeemed> done) {
  auto work = [digest = std::move(digest), receiver = std::move(receiver),
               now](Connection& connection) {
    return postgres::players::redeem(connection, digest, receiver, now);
  };
  parts_->writes.give(std::move(done), ports::RedeemFailure::store_failed, std::move(work));
}

void PostgresStore::forget(Identity identity, Done<bool> done) {
  parts_->writes.give(std::move(done), false,
                      [identity = std::move(identity)](Connection& connection) {
                        postgres::players::forget(connection, identity);
                        return true;
                      });
}

Date PostgresStore::date() const {
  return parts_->steady_epoch.load() + postgres::steady_time();
}

void PostgresStore::keep_time(bool on_bus, Done<std::optional<ports::TimeReading>> done) {
  parts_->time.give(std::move(done), std::nullopt,
                    [parts = parts_.get(), on_bus](Connection& connection) {
                      postgres::service::advance(connection, on_bus);
                      const auto clocks = postgres::service::read(connection);
                      parts->set_date(clocks.date);
                      return clocks.time;
                    });
}

void PostgresStore::revs(std::vector<GameId> games, Done<std::optional<std::vector<Rev>>> done) {
  parts_->reads.give(std::move(done), std::nullopt,
                     [games = std::move(games)](Connection& connection) {
                       return postgres::games::revs(connection, games);
                     });
}

void PostgresStore::tail(GameId game, Rev known, Done<std::optional<ports::Tail>> done) {
  parts_->tails.give({std::move(game), known}, std::move(done));
}

void PostgresStore::update_queue(ports::QueueChange change,
                                 Done<std::optional<ports::QueueView>> done) {
  parts_->writes.give(std::move(done), std::nullopt,
                      [change = std::move(change)](Connection& connection) {
                        return postgres::tickets::update(connection, change);
                      });
}

void PostgresStore::pair(BySeat<ports::TicketId> tickets, ports::Append game, Date date,
                         Done<ports::Outcome> done) {
  auto work = [tickets = std::move(tickets),
               write = postgres::Write{{std::move(game)}, date}](Connection& connection) {
    return postgres::tickets::pair(connection, tickets, write);
  };
  parts_->writes.give(std::move(done), ports::Outcome::unknown, std::move(work));
}

}  // namespace crownhead::store
