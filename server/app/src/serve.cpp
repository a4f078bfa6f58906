#include "serve.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "daily_backups.hpp"
#include "metrics.hpp"
#include "net/server.hpp"
#include "push/web_pusher.hpp"
#include "reporter.hpp"
#include "storage.hpp"
#include "workers/resources.hpp"
#include "workers/sizes.hpp"

namespace crownhead::app {
namespace {

using namespace std::chrono_literals;

/// For the database, the logs, the listening ports and the connections being turned away.
constexpr rlim_t spare_descriptors = 64;

// Stopping is promised within five seconds.
constexpr Duration time_for_writes = 2s;
constexpr Duration time_for_goodbyes = 1s;
constexpr Duration time_to_stop = 4500ms;

/// Raises the limit on descriptors as far as is allowed, and answers how many of `wanted` fit.
std::size_t make_room_for_connections(std::size_t wanted) {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return wanted;
  const rlimit raised{
      std::clamp<rlim_t>(wanted + spare_descriptors, limit.rlim_cur, limit.rlim_max),
      limit.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  return std::min<rlim_t>(wanted,
                          std::max(limit.rlim_cur, spare_descriptors + 1) - spare_descriptors);
}

net::Settings net_settings(const Settings& settings) {
  net::Settings net = settings.net;
  net.connections = make_room_for_connections(net.connections);
  net.limit_addresses = settings.limits.per_client;
  return net;
}

workers::Scheduler::Settings scheduler_settings(const Settings& settings, std::size_t memory) {
  workers::Scheduler::Settings scheduler = settings.scheduler;
  scheduler.bytes = workers::task_bytes_for(memory);
  scheduler.per_address = settings.limits.per_client;
  return scheduler;
}

workers::ComputerPlayer::Settings computer_settings(const Settings& settings, std::size_t memory) {
  workers::ComputerPlayer::Settings computer = settings.computer;
  computer.per_address = settings.limits.per_client;
  computer.transposition_bytes =
      workers::transposition_bytes_for(settings.scheduler.threads, memory);
  computer.ending_bytes = workers::ending_bytes_for(memory);
  computer.ending_folder = settings.data / "endings";
  return computer;
}

site::Host host_of(const Settings& settings) {
  const lobby::Limits& limits = settings.limits;
  site::Retention retention{.invitations = limits.keep_invitations,
                            .finished = limits.keep_finished,
                            .abandoned = limits.keep_abandoned,
                            .idle_players = ports::keep_idle_tokens};
  // An invitation is an unfinished game too.
  if (limits.keep_abandoned)
    retention.invitations = std::min(limits.keep_invitations, *limits.keep_abandoned);
  if (settings.backup_to) retention.backups = settings.backup_keep;
  return {settings.site_name, settings.about, retention};
}

/// Null if notifications are off.
std::unique_ptr<ports::Pusher> make_pusher(const Settings& settings, const store::SqlStore& store,
                                           push::Hooks hooks) {
  if (settings.push_origins.entries().empty()) return nullptr;
  push::Settings push{settings.push_origins, store.push_secret()};
  if (settings.public_url && settings.public_url->secure) push.site = settings.public_url->origin();
  return std::make_unique<push::WebPusher>(std::move(push), std::move(hooks));
}

bool is_every_address(const std::string& host) {
  return host == "0.0.0.0" || host == "::";
}

/// An address that can be opened on this machine.
std::string url_of(const std::string& host, std::uint16_t port) {
  if (is_every_address(host)) return url_of("localhost", port);
  const bool v6 = host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}/", v6 ? '[' + host + ']' : host, port);
}

void announce(const Log& log, const Settings& settings, std::uint16_t port) {
  std::string line = "Crownhead is serving " + url_of(settings.host, port);
  if (settings.public_url) {
    line += " as " + settings.public_url->text();
  } else if (is_every_address(settings.host)) {
    for (const std::string& address : net::network_addresses())
      line += " and " + url_of(address, port);
  }
  log.announce(line);
}

/// A disk that hangs must not keep the process alive. Nobody has been shown what it is holding.
void exit_at_the_latest(Duration delay) {
  std::thread{[delay] {
    std::this_thread::sleep_for(delay);
    std::_Exit(EXIT_SUCCESS);
  }}.detach();
}

/// Lets the writes under way finish and their states go out, and only then sends everyone away.
void stop(net::Loop& loop, lobby::Lobby& lobby, net::Server& server) {
  exit_at_the_latest(time_to_stop);
  server.stop_taking();
  const auto say_goodbye = [&loop, &server] {
    server.close_all([&loop] { loop.stop(); });
    loop.after(time_for_goodbyes, [&loop] { loop.stop(); });
  };
  lobby.stop(say_goodbye);
  loop.after(time_for_writes, say_goodbye);
}

}  // namespace

void serve(const Settings& settings) {
  using Timing = Metrics::Timing;
  const Log log{settings.log_level, settings.log_format};
  Metrics metrics;
  Reporter reporter{log, metrics};
  const site::Site site{settings.site ? site::files_in(*settings.site) : site::embedded_files(),
                        settings.public_url, host_of(settings)};
  const net::Settings net = net_settings(settings);

  net::Loop loop;
  const auto post = [&loop](std::function<void()> task) { loop.post(std::move(task)); };
  Storage storage{settings,
                  {.post = post,
                   .committed = [&](auto time) { metrics.observe(Timing::commit, time); },
                   .failed = [&](auto cause) { reporter.store_failed(cause); }},
                  {.post = post,
                   .lost = [&](auto cause) { reporter.bus_lost(cause); },
                   .regained = [&] { reporter.bus_regained(); }}};
  const std::size_t memory = workers::memory_limit();
  workers::Scheduler scheduler{
      scheduler_settings(settings, memory),
      {.post = post,
       .failed = [&](const auto& owner, auto cause) { reporter.task_failed(owner.address, cause); },
       .short_of_memory = [memory] { return workers::memory_in_use() > memory - memory / 8; }}};
  workers::ComputerPlayer computer{scheduler, computer_settings(settings, memory),
                                   [&](auto time) { metrics.observe(Timing::search, time); }};
  const auto pusher =
      make_pusher(settings, storage.store(),
                  {.post = post, .failed = std::bind_front(&Reporter::push_failed, &reporter)});
  lobby::Lobby lobby{{.games = storage.store(),
                      .players = storage.store(),
                      .clock = loop,
                      .searcher = computer,
                      .scheduler = scheduler,
                      .monitor = reporter,
                      .random = lobby::secure_random,
                      .notifications = storage.store(),
                      .pusher = pusher.get(),
                      .tournaments = storage.store(),
                      .site_name = settings.site_name},
                     settings.limits,
                     site.build(),
                     storage.cluster()};
  net::Server server{loop, lobby, site, net, reporter};
  lobby.when_stranded([&] {
    reporter.stranded();
    loop.post([&] { server.close_all([] {}); });
  });

  const std::uint16_t port = server.listen(settings.host, settings.port);
  if (settings.metrics_port) {
    const std::string host = settings.metrics_host.value_or(settings.host);
    const std::uint16_t metrics_port = server.listen_for_metrics(host, *settings.metrics_port, [&] {
      return metrics.write(lobby.statistics(), lobby.healthy());
    });
    log.announce("Metrics are at " + url_of(host, metrics_port) + "metrics");
  }
  announce(log, settings, port);
  log.write(
      Level::info,
      fmt::format("Version {}, with games in {} and room for {} connections in {} MB",
                  CROWNHEAD_VERSION, storage.place(), net.connections, memory / workers::megabyte));

  std::optional<DailyBackups> backups;
  if (settings.backup_to) {
    backups.emplace(
        store::BackupRotation{settings.data, *settings.backup_to, storage.store().push_secret()},
        settings.backup_keep, reporter);
  }

  loop.on_termination([&] {
    log.write(Level::info, "Stopping");
    stop(loop, lobby, server);
  });
  loop.run();
}

}  // namespace crownhead::app
