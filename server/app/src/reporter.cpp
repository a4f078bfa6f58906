#include "reporter.hpp"

#include <fmt/core.h>

#include "site/url.hpp"

namespace crownhead::app {
namespace {

using net::DropReason;

constexpr std::size_t most_lines_a_minute = 10;
constexpr std::size_t most_quoted_bytes = 200;

struct Account {
  std::string_view name;
  Level level;
  std::string_view cause;
};

Account account_of(DropReason reason) {
  switch (reason) {
    case DropReason::server_full:
      return {"server-full", Level::warning, "the server is full; see --max-connections"};
    case DropReason::address_full:
      return {"address-full", Level::warning,
              "that address has too many; see --max-connections-per-address, or --trusted-proxies "
              "if it is a proxy"};
    case DropReason::too_many_requests:
      return {
          "too-many-requests", Level::warning,
          "that address asks too often; see --max-requests-per-address, or --trusted-proxies if "
          "it is a proxy"};
    case DropReason::too_many_uploads:
      return {"too-many-uploads", Level::info, "too many files are under way"};
    case DropReason::foreign_origin: return {"foreign-origin", Level::warning, "its page is from"};
    case DropReason::bad_request: return {"bad-request", Level::debug, "its request was malformed"};
    case DropReason::slow_request:
      return {"slow-request", Level::debug, "its request came too slowly"};
    case DropReason::slow_upload: return {"slow-upload", Level::info, "its file came too slowly"};
    case DropReason::silent: return {"silent", Level::debug, "it stopped answering"};
    case DropReason::not_reading: return {"not-reading", Level::info, "it stopped reading"};
    case DropReason::oversized: return {"oversized", Level::info, "its message was too large"};
    case DropReason::flooding: break;
  }
  return {"flooding", Level::info, "it kept flooding"};
}

std::string advice_on(std::string_view origin) {
  const auto url = site::Url::read(origin);
  if (!url)
    return fmt::format(" '{}', which is not a web origin", origin.substr(0, most_quoted_bytes));
  return fmt::format(
      " {0}. If that is this site's address, set --public-url {0} (with any sub-path); if it is "
      "another site of yours, add it to --allowed-origins",
      url->origin().substr(0, most_quoted_bytes));
}

}  // namespace

void Reporter::created(const GameId& game, Mode mode) {
  metrics_.count_game(mode);
  log_.write(Level::debug, fmt::format("Created {} game {}", name_of(mode), game));
}

void Reporter::moved(Elapsed elapsed) {
  metrics_.observe(Metrics::Timing::move, elapsed);
}

void Reporter::paired(Elapsed wait) {
  metrics_.observe(Metrics::Timing::queue_wait, wait);
}

void Reporter::refused(Code code) {
  metrics_.count_refusal(code);
}

void Reporter::unreadable(const GameId& game, std::string_view cause) {
  sparingly("unreadable", Level::error,
            fmt::format("Game {} cannot be read: {}", game, cause.substr(0, most_quoted_bytes)));
}

void Reporter::writable(bool writable) {
  if (writable)
    return sparingly("writable", Level::warning, "Moves can be stored again: play resumes");
  sparingly("unwritable", Level::error,
            "Moves cannot be stored: they are refused, and the clocks stand");
}

void Reporter::dropped(DropReason reason, std::string_view address, std::string_view detail) {
  const Account account = account_of(reason);
  metrics_.count_drop(account.name);
  sparingly(account.name, account.level,
            fmt::format("Dropped a connection from {}: {}{}", address, account.cause,
                        reason == DropReason::foreign_origin ? advice_on(detail) : ""));
}

void Reporter::unknown_proxy(std::string_view address) {
  sparingly("unknown-proxy", Level::warning,
            fmt::format("Ignored X-Forwarded-For from {0}. If that is your proxy, set "
                        "--trusted-proxies {0}, or all its visitors share one address's limits",
                        address));
}

void Reporter::cannot_accept(std::string_view cause) {
  sparingly("cannot-accept", Level::error, fmt::format("Cannot accept a connection: {}", cause));
}

void Reporter::stranded() {
  sparingly("stranded", Level::error,
            "Other nodes reach PostgreSQL and this one does not, so its players are sent away");
}

void Reporter::task_failed(std::string_view address, std::string_view cause) {
  sparingly("task-failed", Level::error,
            fmt::format("Gave up work for {}: {}", address.empty() ? "the server" : address,
                        cause.substr(0, most_quoted_bytes)));
}

void Reporter::store_failed(std::string_view cause) {
  sparingly("store-failed", Level::error, fmt::format("The database failed: {}", cause));
}

void Reporter::push_failed(std::string_view service, std::string_view cause) {
  sparingly("push-failed", Level::warning,
            fmt::format("A notification to {} failed: {}", service, cause));
}

void Reporter::bus_lost(std::string_view cause) {
  metrics_.set_bus_lost(true);
  sparingly("bus-lost", Level::error,
            fmt::format("Lost Redis, so moves reach other nodes up to a second late: {}", cause));
}

void Reporter::bus_regained() {
  metrics_.set_bus_lost(false);
  sparingly("bus-regained", Level::warning, "Redis is back");
}

void Reporter::backed_up(const std::filesystem::path& backup) {
  log_.write(Level::info, "Backed up the games to " + backup.string());
}

void Reporter::newest_backup_is_from(std::chrono::sys_seconds moment) {
  metrics_.set_newest_backup(moment);
}

void Reporter::backup_failed(std::string_view cause, std::chrono::seconds until_retry) {
  metrics_.count_backup_failure();
  log_.write(Level::error, fmt::format("The backup failed, and is tried again in {} min: {}",
                                       until_retry / std::chrono::minutes{1}, cause));
}

void Reporter::sparingly(std::string_view kind, Level level, const std::string& message) {
  const auto now = std::chrono::steady_clock::now();
  const std::scoped_lock lock{mutex_};
  Tally& tally = tallies_[kind];
  if (tally.lines == 0 || now - tally.since >= std::chrono::minutes{1}) tally = {.since = now};
  if (++tally.lines < most_lines_a_minute) log_.write(level, message);
  if (tally.lines == most_lines_a_minute) {
    log_.write(level, message + " (no more lines like this for a minute)");
  }
}

}  // namespace crownhead::app
