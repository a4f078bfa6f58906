#include "postgres/connection.hpp"

#include <fmt/core.h>
#include <libpq-fe.h>
#include <poll.h>

#include <array>
#include <boost/algorithm/string/trim_all.hpp>
#include <random>
#include <vector>

#include "postgres/binary.hpp"

namespace crownhead::store::postgres {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr Duration between_attempts = 250ms;
constexpr int oldest_server = 140000;
constexpr int binary_format = 1;

/// "Crwn", to keep our advisory locks apart from any others in the database.
constexpr std::int64_t first_lock = std::int64_t{0x4372776e} << 32;

/// libpq's messages have several lines, and tabs.
std::string as_sentence(const char* message) {
  return boost::algorithm::trim_fill_copy(std::string{message}, " ");
}

/// A password with a bare @ or / is taken for a host or a port, which errors quote.
bool has_stray_at_sign(std::string_view url) {
  if (!url.starts_with("postgres://") && !url.starts_with("postgresql://")) return false;
  url.remove_prefix(url.find("//") + 2);
  const std::size_t credentials_end = url.find_first_of("@/");
  if (credentials_end == std::string_view::npos) return false;
  url.remove_prefix(credentials_end + 1);
  return url.find('@') < url.find('=', url.find('?'));
}

/// libpq's own complaints about a URL quote it, password and all.
void check_url(const std::string& url) {
  PQconninfoOption* options = PQconninfoParse(url.c_str(), nullptr);
  const bool understood = options != nullptr;
  PQconninfoFree(options);
  if (!understood || has_stray_at_sign(url)) {
    throw Failure{
        "the URL is not of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE, "
        "with any @, / or % in the password written as %40, %2F or %25"};
  }
}

std::int64_t random_lock() {
  std::random_device source;
  return std::uniform_int_distribution<std::int64_t>{}(source);
}

/// Parameters as libpq takes them.
struct Parameters {
  explicit Parameters(std::span<const sql::Value> given)
      : count(static_cast<int>(given.size())), formats(given.size(), binary_format) {
    binaries.reserve(given.size());
    for (const sql::Value& value : given) {
      const std::string& binary = binaries.emplace_back(binary_of(value));
      types.push_back(oid_of(value));
      values.push_back(value.is_null ? nullptr : binary.data());
      lengths.push_back(static_cast<int>(binary.size()));
    }
  }

  int count;
  std::vector<int> formats;
  std::vector<std::string> binaries;
  std::vector<Oid> types;
  std::vector<const char*> values;
  std::vector<int> lengths;
};

using Result = std::unique_ptr<PGresult, decltype(&PQclear)>;

class Cursor final : public sql::Rows::Cursor {
 public:
  explicit Cursor(Result result) : result_(std::move(result)) {}

  bool next() override { return ++row_ < PQntuples(result_.get()); }
  bool is_null(int column) const override { return PQgetisnull(result_.get(), row_, column) != 0; }
  std::int64_t integer(int column) const override { return integer_in(bytes(column)); }

  std::string_view bytes(int column) const override {
    return {PQgetvalue(result_.get(), row_, column),
            static_cast<std::size_t>(PQgetlength(result_.get(), row_, column))};
  }

 private:
  Result result_;
  int row_ = -1;
};

void throw_if_refused(const PGresult* result) {
  if (PQresultStatus(result) != PGRES_FATAL_ERROR) return;
  // The details, which follow the primary message, may quote stored values.
  const char* primary = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
  const char* state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
  const std::string cause = as_sentence(primary ? primary : PQresultErrorMessage(result));
  const bool breaks_constraint = state && std::string_view{state}.starts_with("23");
  if (breaks_constraint) throw Damage{cause};
  throw Failure{cause};
}

}  // namespace

void Connection::Finish::operator()(pg_conn* connection) const {
  PQfinish(connection);
}

Connection::Connection(std::string url, Duration patience, std::string settings)
    : url_(std::move(url)),
      patience_(patience),
      settings_(std::move(settings)),
      session_lock_(random_lock()) {
  check_url(url_);
}

void Connection::open() {
  if (connection_) {
    // All that a server says to an idle connection is goodbye.
    pollfd socket{.fd = PQsocket(connection_.get()), .events = POLLIN};
    if (poll(&socket, 1, 0) == 0) return;
  }
  if (steady_clock::now() < next_attempt_) throw Failure{refusal_};
  try {
    connect();
    begin_session();
  } catch (const Failure& failure) {
    connection_.reset();
    next_attempt_ = steady_clock::now() + between_attempts;
    refusal_ = failure.what();
    throw;
  }
}

void Connection::connect() {
  // The URL comes after the defaults, and so overrides them.
  const std::array<const char*, 6> keys{"connect_timeout", "target_session_attrs",
                                        "fallback_application_name", "dbname", "client_encoding"};
  const std::array<const char*, 6> values{"3", "read-write", "crownhead", url_.c_str(), "UTF8"};
  prepared_.clear();
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  PGconn* connection = connection_.get();
  if (PQstatus(connection) != CONNECTION_OK || PQsetnonblocking(connection, 1) != 0) {
    lose(as_sentence(PQerrorMessage(connection)));
  }
  if (PQserverVersion(connection) < oldest_server) lose("it is older than version 14");
  PQsetNoticeProcessor(connection, [](void*, const char*) {}, nullptr);
}

void Connection::begin_session() {
  // Every statement is written for an index, and a plan made while a table was small must not
  // scan it once it is large.
  execute(
      "SET search_path = crownhead; SET default_transaction_isolation = 'read committed'; "
      "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off; "
      "SELECT set_config('synchronous_commit', 'on', false) "
      "WHERE current_setting('synchronous_commit') = 'off'; " +
      settings_);
  // The server gives up first, which spares the connection. It also frees the locks of a node that
  // has frozen in a transaction.
  query(
      "SELECT set_config('statement_timeout', $1::text, false), "
      "set_config('idle_in_transaction_session_timeout', $1::text, false)",
      patience_ * 3 / 5);
  end_lost_session();
}

/// A lost session may still be about to commit. It is known by its lock and not by its process,
/// since a pooler such as PgBouncer releases the lock and then gives the process to another client.
void Connection::end_lost_session() {
  const auto lock = [this] {
    return query("SELECT pg_try_advisory_lock($1)", session_lock_).only().truth(0);
  };
  if (lock()) return;
  // A pooler that is resetting the session at this moment is given time to finish.
  execute("SELECT pg_sleep(0.1)");
  run("SELECT pg_terminate_backend(pid, 2000) FROM pg_locks WHERE locktype = 'advisory' "
      "AND objsubid = 1 AND (classid::bigint << 32 | objid::bigint) = $1",
      session_lock_);
  if (!lock()) lose("a lost connection's work has not ended yet");
}

void Connection::execute(const std::string& script) {
  await(PQsendQuery(connection_.get(), script.c_str()));
}

sql::Rows Connection::start(const char* statement, std::span<const sql::Value> parameters) {
  const Parameters given{parameters};
  if (!prepared_.contains(statement)) {
    const std::string name = fmt::format("s{}", prepared_.size());
    await(
        PQsendPrepare(connection_.get(), name.c_str(), statement, given.count, given.types.data()));
    prepared_.emplace(statement, name);
  }
  return await(PQsendQueryPrepared(connection_.get(), prepared_.at(statement).c_str(), given.count,
                                   given.values.data(), given.lengths.data(), given.formats.data(),
                                   binary_format));
}

sql::Rows Connection::query_once(const std::string& statement,
                                 std::span<const sql::Value> parameters) {
  const Parameters given{parameters};
  return await(PQsendQueryParams(connection_.get(), statement.c_str(), given.count,
                                 given.types.data(), given.values.data(), given.lengths.data(),
                                 given.formats.data(), binary_format));
}

void Connection::transact(Lock lock, const std::function<void()>& work) {
  execute("BEGIN");
  try {
    query("SELECT pg_advisory_xact_lock($1)", first_lock + static_cast<std::int64_t>(lock));
    work();
  } catch (...) {
    connection_.reset();  // Which rolls back, and cannot fail as a ROLLBACK could.
    throw;
  }
  execute("COMMIT");
}

sql::Rows Connection::await(int sent) {
  PGconn* connection = connection_.get();
  const Instant deadline = steady_clock::now() + patience_;
  int unsent = sent == 1 ? PQflush(connection) : -1;
  for (; unsent == 1; unsent = PQflush(connection)) await_socket(POLLIN | POLLOUT, deadline);
  if (unsent != 0) lose(as_sentence(PQerrorMessage(connection)));

  // A statement that is its own transaction can give rows, and then fail to commit.
  Result last{nullptr, PQclear};
  for (;;) {
    while (PQisBusy(connection) != 0) await_socket(POLLIN, deadline);
    PGresult* result = PQgetResult(connection);
    if (result == nullptr) break;
    last.reset(result);
  }
  if (PQstatus(connection) != CONNECTION_OK) lose(as_sentence(PQerrorMessage(connection)));
  throw_if_refused(last.get());
  return sql::Rows{std::make_unique<Cursor>(std::move(last))};
}

void Connection::await_socket(short events, Instant deadline) {
  const auto left = std::max(std::chrono::ceil<Duration>(deadline - steady_clock::now()), 0ms);
  pollfd socket{.fd = PQsocket(connection_.get()), .events = events};
  if (poll(&socket, 1, static_cast<int>(left.count())) == 0) lose("it does not answer");
  if (PQconsumeInput(connection_.get()) == 0) lose(as_sentence(PQerrorMessage(connection_.get())));
}

void Connection::lose(const std::string& cause) {
  connection_.reset();
  throw Failure{cause};
}

}  // namespace crownhead::store::postgres
