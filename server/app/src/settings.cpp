#include "settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <stdexcept>

#include "host_text.hpp"
#include "site/http.hpp"

namespace crownhead::app {
namespace {

using Text = const std::string&;
using std::chrono::days;
using std::chrono::seconds;

template <class Number>
Number number(Text text, Number least, Number most) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto read = std::from_chars(text.data(), end, value);
  if (read.ec != std::errc{} || read.ptr != end || value < least || value > most) {
    throw std::invalid_argument{fmt::format("a whole number from {} to {}", least, most)};
  }
  return value;
}

std::uint16_t port(Text text) {
  return number<std::uint16_t>(text, 0, 65535);
}

days period(Text text) {
  return days{number(text, 1, 36'500)};
}

std::string not_empty(Text text) {
  if (text.empty()) throw std::invalid_argument{"a value"};
  return text;
}

bool is_on(Text text) {
  const std::string word = boost::to_lower_copy(text);
  if (word == "true" || word == "1" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "0" || word == "no" || word == "off") return false;
  throw std::invalid_argument{"true or false"};
}

site::Url url(std::string_view text) {
  if (auto read = site::Url::read(text)) return *read;
  throw std::invalid_argument{"an address like https://example.org, with no query or fragment"};
}

net::Range range(std::string_view text) {
  if (const auto read = net::Range::read(text)) return *read;
  throw std::invalid_argument{"addresses or ranges like 127.0.0.1,10.0.0.0/8"};
}

template <class Item>
std::vector<Item> list_of(Item (*read)(std::string_view), Text text) {
  std::vector<Item> items;
  for (Text item : site::items_of(text)) items.push_back(read(item));
  return items;
}

push::Origins push_origins(Text text) {
  push::Origins origins;
  if (text == "none") return origins;
  const auto entries = site::items_of(text);
  if (entries.empty() ||
      !std::ranges::all_of(entries, std::bind_front(&push::Origins::add, &origins))) {
    throw std::invalid_argument{"none, or origins like https://push.example,https://*.example.org"};
  }
  return origins;
}

Level level(Text text) {
  if (text == "debug") return Level::debug;
  if (text == "info") return Level::info;
  if (text == "warning" || text == "warn") return Level::warning;
  if (text == "error") return Level::error;
  throw std::invalid_argument{"debug, info, warning or error"};
}

LogFormat log_format(Text text) {
  if (text == "text") return LogFormat::text;
  if (text == "json") return LogFormat::json;
  throw std::invalid_argument{"text or json"};
}

template <class Number>
Setting count(std::string name, std::string_view help, Number& value, Number most = 100'000'000) {
  return {std::move(name), "N", fmt::format("{} ({})", help, value),
          [&value, most](Text text) { value = number<Number>(text, 1, most); }};
}

Setting wait(std::string name, std::string_view help, Duration& value, int least) {
  return {std::move(name), "N", fmt::format("{} ({})", help, value / seconds{1}),
          [&value, least](Text text) { value = seconds{number(text, least, 86'400)}; }};
}

}  // namespace

std::filesystem::path read_path(Text text) {
  std::filesystem::path path = not_empty(text);
  // A site may already keep its games in a folder that is named so.
  std::error_code ignored;
  if (*path.begin() == "~" && !exists(*path.begin(), ignored)) {
    throw std::invalid_argument{"a path with the home folder written out"};
  }
  return path;
}

std::string Setting::variable() const {
  return "CROWNHEAD_" + boost::to_upper_copy(boost::replace_all_copy(name, "-", "_"));
}

std::vector<Setting> describe(Settings& s) {
  return {
      {"host", "HOST", fmt::format("The address to listen on; 0.0.0.0 for all ({})", s.host),
       [&](Text text) { s.host = not_empty(text); }},
      {"port", "PORT", fmt::format("The port to listen on; 0 picks a free one ({})", s.port),
       [&](Text text) { s.port = port(text); }},
      {"data", "DIR", fmt::format("The folder that holds the games ({})", s.data.string()),
       [&](Text text) { s.data = read_path(text); }},
      {"postgres", "URL", "Keep the games in this PostgreSQL database, as one node of a cluster",
       [&](Text text) { s.postgres = not_empty(text); }},
      {"redis", "URL", "The Redis server that the cluster's nodes share",
       [&](Text text) { s.redis = not_empty(text); }},
      {"public-url", "URL", "The address that invitations use, with any sub-path",
       [&](Text text) { s.public_url = url(text); }},
      {"trusted-proxies", "LIST", "Addresses or ranges whose X-Forwarded headers are believed",
       [&](Text text) { s.net.trusted_proxies = list_of(range, text); }},
      {"allowed-origins", "LIST", "Other sites whose pages may connect",
       [&](Text text) { s.net.allowed_origins = list_of(url, text); }},
      {"push-origins", "LIST", "Where notifications may be sent, or none (the browsers' services)",
       [&](Text text) { s.push_origins = push_origins(text); }},
      {"site", "DIR", "A built web client to serve in place of the built-in one",
       [&](Text text) { s.site = read_path(text); }},
      {"site-name", "TEXT", fmt::format("The site's name, wherever it is shown ({})", s.site_name),
       [&](Text text) { s.site_name = read_site_name(text); }},
      {"about", "FILE", "Plain text of your own, for the page at /about",
       [&](Text text) { s.about = read_about(read_path(text)); }},

      {"backup-to", "DIR", "Make a backup each day, in a new folder there",
       [&](Text text) { s.backup_to = read_path(text); }},
      count("backup-keep", "How many of those are kept", s.backup_keep, std::size_t{36'500}),

      {"metrics-port", "PORT", "Serve Prometheus metrics at /metrics on this port",
       [&](Text text) { s.metrics_port = port(text); }},
      {"metrics-host", "HOST", "The address for the metrics port (the same as --host)",
       [&](Text text) { s.metrics_host = not_empty(text); }},
      {"log-level", "LEVEL", "debug, info, warning or error (info)",
       [&](Text text) { s.log_level = level(text); }},
      {"log-format", "FORMAT", "text or json (text)",
       [&](Text text) { s.log_format = log_format(text); }},

      wait("grace-seconds", "How long an absent player is waited for", s.limits.grace, 1),
      {"keep-invitation-days", "N",
       fmt::format("How long an unused invitation is kept ({})", s.limits.keep_invitations.count()),
       [&](Text text) { s.limits.keep_invitations = period(text); }},
      {"keep-finished-days", "N", "How long a finished game is kept (for ever)",
       [&](Text text) { s.limits.keep_finished = period(text); }},
      {"keep-abandoned-days", "N", "How long an untouched, unfinished game is kept (for ever)",
       [&](Text text) { s.limits.keep_abandoned = period(text); }},

      {"no-rate-limits", "", "Lift the limits on each address, player and connection",
       [&](Text text) { s.limits.per_client = !is_on(text); }},
      count("max-connections", "Connections in all", s.net.connections),
      count("max-connections-per-address", "Connections from one address",
            s.net.connections_per_address),
      count("max-requests-per-address", "HTTP requests from one address in a second",
            s.net.requests_per_address, 1'000'000),
      count("max-new-games-per-address", "New games from one address in a minute",
            s.limits.new_games_per_address, 60'000),
      count("max-games-per-player", "Unfinished games of one player",
            s.limits.unfinished_games_per_player),
      count("max-watchers", "Watchers of one game", s.limits.watchers),
      count("max-rooms", "Games in memory at once", s.limits.rooms),
      count("max-searches", "Computer moves being waited for", s.computer.most_searches),
      count("search-threads", "Threads for the computer's moves, advice and files",
            s.scheduler.threads, 256U),
      wait("request-seconds", "The time for a request or handshake to arrive", s.net.request_time,
           1),
      wait("idle-seconds", "The silence after which a connection is dropped", s.net.idle_time, 3),
  };
}

}  // namespace crownhead::app
