// tests/cluster/store.test.mjs starts a database, and runs this on it.
#include "store/postgres_store.hpp"

#include <cstdlib>
#include <list>
#include <thread>

#include "../support/mailbox.hpp"
#include "postgres/schema.hpp"
#include "undated_tokens.hpp"

namespace crownhead::test {
namespace {

using ports::Outcome;
using store::PostgresStore;
using store::postgres::Connection;

std::string scratch_url() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets a variable
  const char* url = std::getenv("SCRATCH_POSTGRES");
  REQUIRE_MESSAGE(url != nullptr, "SCRATCH_POSTGRES must name a database that may be emptied");
  return url;
}

class PostgresSubject final : public Subject {
 public:
  PostgresSubject() {
    behind_its_back.open();
    empty();
    reopen();
  }

  ports::GameStore& games() override { return *store_; }
  ports::PlayerStore& players() override { return *store_; }
  void run_until(const std::function<bool()>& finished) override { mailbox_.run_until(finished); }
  void reopen() override { store_ = another(); }

  void empty() { behind_its_back.execute("DROP SCHEMA IF EXISTS crownhead CASCADE"); }

  std::unique_ptr<PostgresStore> another() {
    return std::make_unique<PostgresStore>(url_, store::Hooks{.post = mailbox_.poster()});
  }

  Connection behind_its_back{scratch_url(), store::postgres::long_patience};

 private:
  std::string url_ = scratch_url();
  Mailbox mailbox_;
  std::unique_ptr<PostgresStore> store_;
};

struct PostgresCaller : Caller {
  ports::TimeReading keep_time() {
    auto& shared = dynamic_cast<ports::SharedStore&>(subject->games());
    return read<ports::TimeReading>([&](auto done) { shared.keep_time(true, done); });
  }

  PostgresSubject& postgres = dynamic_cast<PostgresSubject&>(*subject);
  Connection& database = postgres.behind_its_back;
};

TEST_CASE_FIXTURE(PostgresCaller, "of servers that race for the same games, one wins each") {
  constexpr int games = 200;
  for (int game = 0; game < games; ++game) change(std::to_string(game), playing());
  const std::array rivals{postgres.another(), postgres.another()};
  std::map<Outcome, int> outcomes;
  int answered = 0;
  const auto note = [&](Outcome outcome) {
    ++outcomes[outcome];
    ++answered;
  };
  // In opposite orders, which is how a deadlock would come about.
  for (int game = 0; game < games; ++game) {
    rivals[0]->append({{std::to_string(game), 1, {"x"}, over()}}, {}, {}, note);
    rivals[1]->append({{std::to_string(games - 1 - game), 1, {"y"}, over()}}, {}, {}, note);
  }
  subject->run_until([&] { return answered == 2 * games; });
  CHECK(outcomes == std::map<Outcome, int>{{Outcome::stored, games}, {Outcome::conflict, games}});
  CHECK(database.query("SELECT count(*) FROM events").only().integer(0) == 2 * games);
  CHECK(listed({"ann"}, false).empty());
}

TEST_CASE_FIXTURE(PostgresCaller, "servers that start together set up the schema once") {
  postgres.empty();
  std::array<std::unique_ptr<PostgresStore>, 6> stores;
  {
    std::list<std::jthread> starting;
    for (auto& store : stores) starting.emplace_back([&] { store = postgres.another(); });
  }
  CHECK(database.query("SELECT count(*) FROM service").only().integer(0) == 1);
}

TEST_CASE_FIXTURE(PostgresCaller, "a migration runs once, and the release before serves on") {
  change("a", playing());
  const auto released = store::postgres::released_scripts();
  std::vector scripts(released.begin(), released.end());
  scripts.emplace_back("ALTER TABLE games ADD COLUMN stars bigint NOT NULL DEFAULT 0");
  for (int again = 0; again < 2; ++again) {
    database.transact(store::postgres::Lock::schema, [&] { bring_up_to_date(database, scripts); });
  }
  change("a", playing());
  subject->reopen();
  change("a", over());
  CHECK(load("a").size() == 3);
  CHECK(database.query("SELECT number FROM version").only().integer(0) == std::ssize(scripts));
}

TEST_CASE_FIXTURE(
    PostgresCaller,
    "the links of schema 1 expire from the first sweep on, and its forgotten tokens never") {
  postgres.empty();
  bring_up_to_date(database, store::postgres::released_scripts().first(1));
  SUBCASE("written before the migration") {
    database.execute(undated_tokens);
    subject->reopen();
  }
  SUBCASE("written after it, by a node of the release before") {
    subject->reopen();
    database.execute(undated_tokens);
  }
  check_undated_tokens(*this);
}

TEST_CASE_FIXTURE(PostgresCaller, "service time gains one lease at most, whatever the date does") {
  keep_time();
  for (const int hours : {-1, 1}) {
    database.query("UPDATE service SET time = 5000, advanced = wall_clock() + $1",
                   Duration{std::chrono::hours{hours}});
    const auto reading = keep_time();
    const Time advanced_to = reading.now + reading.good_for - ports::time_lease;
    CHECK(advanced_to == at(5000) + (hours < 0 ? ports::time_lease : Duration{0}));
  }
}

TEST_CASE_FIXTURE(PostgresCaller, "a move does not write the time") {
  append({{"a", 0, {"one"}, playing()}}, at(500));
  CHECK(database.query("SELECT time FROM service").only().integer(0) == 0);
}

TEST_CASE_FIXTURE(PostgresCaller, "a connection that was cut while idle costs no request") {
  change("a", playing());
  database.execute(
      "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity "
      "WHERE application_name = 'crownhead' AND pid <> pg_backend_pid()");
  change("a", over());
  CHECK(load("a").size() == 2);
}

TEST_CASE_FIXTURE(
    PostgresCaller,
    "reconnecting ends the lost session, but spares a process that a pooler has reset") {
  Connection connection{scratch_url(), std::chrono::seconds{1}};
  connection.open();
  const std::int64_t process = connection.integer("SELECT pg_backend_pid()");
  bool reset = false;
  SUBCASE("it is still this connection's") {}
  SUBCASE("it has been reset for another client") {
    connection.execute("DISCARD ALL");
    reset = true;
  }
  // The process stays busy, and so outlives the connection that gives up on it.
  connection.execute("SET statement_timeout = 0");
  CHECK_THROWS_WITH(connection.execute("SELECT pg_sleep(600)"), "it does not answer");
  connection.open();
  CHECK(database.query("SELECT pg_terminate_backend($1::int)", process).only().truth(0) == reset);
}

TEST_CASE_FIXTURE(PostgresCaller, "a damaged game fails alone") {
  for (const char* game : {"a", "damaged", "b"}) change(game, playing());
  database.execute(
      "UPDATE events SET rev = 2 WHERE game = 2; UPDATE games SET rev = 3 WHERE id = 'b'");
  std::vector<Outcome> outcomes;
  for (const char* game : {"a", "damaged", "c"}) {
    subject->games().append({{game, *game == 'c' ? 0 : 1, {"x"}, playing()}}, {}, {},
                            [&](Outcome outcome) { outcomes.push_back(outcome); });
  }
  subject->run_until([&] { return outcomes.size() == 3; });
  CHECK(outcomes == std::vector{Outcome::stored, Outcome::unknown, Outcome::stored});
  CHECK_FALSE(wait_for<std::optional<Words>>([&](auto done) { subject->games().load("b", done); }));
}

TEST_CASE_FIXTURE(PostgresCaller, "tickets are forgotten once nobody has held them for long") {
  database.query(
      "INSERT INTO tickets (id, variant, players, held_at) "
      "VALUES ('old', '', '{}', -1 - $1), ('recent', '', '{}', -$1)",
      ports::ticket_memory);
  expire({});
  CHECK(database.query("SELECT string_agg(id, ' ') FROM tickets").only().text(0) == "recent");
}

}  // namespace

std::unique_ptr<Subject> make_subject() {
  return std::make_unique<PostgresSubject>();
}

}  // namespace crownhead::test
