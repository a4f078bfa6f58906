#include "scenarios.hpp"

#include <algorithm>
#include <stdexcept>

#include "challenger.hpp"
#include "crowd.hpp"

namespace crownhead::load {
namespace {

using namespace std::chrono_literals;

constexpr Duration watched_interval = 100ms;

/// Played beside the watched game, so that some move always falls while its watchers are served.
constexpr std::size_t bystanders_games = 20;

/// Opens a game, and notes the latest step that it has been shown.
struct Watcher {
  Watcher(Session& session, std::size_t number, const GameId& game)
      : socket(session.loop, session.server.address(number), "/ws",
               {.opened = [this] { crownhead_dialect().greet(socket, ""); },
                .received = [this, game](std::string_view message) { hear(message, game); }}) {}

  void hear(std::string_view message, const GameId& game) {
    const News news = crownhead_dialect().read(socket, message);
    if (news.kind == News::Kind::state) {
      seen = news.step;
    } else {
      socket.send(fmt::format(R"({{"type":"open","game":"{}"}})", game));
    }
  }

  std::optional<Step> seen;
  WebSocket socket;
};

/// Runs the session for `span`, and reports what that cost.
Report measure(Session& session, Span span) {
  session.counters = {};
  const auto server_before = session.server.cpu_time();
  const Span generator_before = cpu_time_of(0);
  session.loop.run_for(span);

  Counters& counters = session.counters;
  const std::size_t moves = counters.opponent.count();
  if (moves == 0) throw std::runtime_error{"no move arrived while measuring"};
  const auto each = [&](Span total) { return total / static_cast<Span::rep>(moves); };
  Report report{session.server.name()};
  report.add("moves", moves)
      .add("moves_a_second", static_cast<double>(moves) * 1s / std::chrono::duration<double>{span});
  if (server_before) {
    report.add<std::micro>("cpu_us_a_move", each(*session.server.cpu_time() - *server_before));
  }
  report.add<std::micro>("generator_us_a_move", each(cpu_time_of(0) - generator_before))
      .add("bytes_a_move", counters.bytes_received / moves)
      .add("games_finished", counters.games_finished)
      .add("opponent", counters.opponent)
      .add("mover", counters.mover);
  if (const auto size = session.server.resident_kilobytes())
    report.add("resident_mb", *size / 1024);
  return report;
}

}  // namespace

Report play(const Subject& subject, const Plan& plan) {
  const Server server{subject};
  Loop loop;
  Session session{server, loop};
  Crowd crowd{session, plan.games, plan.most_connections / 2};
  crowd.seat();
  std::deque<Challenger> challengers;
  for (std::size_t number = 0; number < plan.computer_games; ++number) {
    challengers.emplace_back(session, number, plan.level, plan.interval);
  }
  crowd.play(plan.interval);
  loop.run_for(plan.warm_up);
  Report report = measure(session, plan.measured);
  if (!challengers.empty()) {
    report.add("computer_moves", session.counters.computer.count())
        .add("computer", session.counters.computer);
  }
  crowd.pause();
  return report.add("games", plan.games).add("connections", session.connections);
}

Report idle(const Subject& subject, const Plan& plan) {
  const Server server{subject};
  Loop loop;
  Session session{server, loop};
  // What the first visitors make a server load or compile is no cost of the later ones.
  Crowd first{session, plan.games / 10};
  first.seat();
  const auto before = server.resident_kilobytes();
  if (!before) throw std::runtime_error{"memory cannot be measured without the server's @PID"};
  Crowd crowd{session, plan.games};
  crowd.seat();
  loop.run_for(plan.warm_up);
  const std::size_t connections = 2 * plan.games;
  return Report{server.name()}
      .add("connections", connections)
      .add("kb_a_connection",
           (*server.resident_kilobytes() - *before) / static_cast<double>(connections));
}

Report watch(const Subject& subject, const Plan& plan) {
  const auto length = [](const Script& script) { return std::ssize(script.paths); };
  const auto longest = std::ranges::max_element(scripts(), {}, length);
  const Server server{subject};
  Loop loop;
  Session session{server, loop};
  PlayerPair pair{session};
  Board& board = pair.add_board(longest - scripts().begin(), 0);
  pair.seat(0);
  loop.run_until([&] { return session.busy == 0; });

  std::deque<Watcher> watchers;
  const auto all_have_seen_it = [&] {
    return std::ranges::all_of(watchers, [&](auto& one) { return one.seen == board.step(); });
  };
  while (watchers.size() < plan.watchers) {
    watchers.emplace_back(session, watchers.size(), board.game());
    if (watchers.size() % 500 == 0) session.loop.run_until(all_have_seen_it);
  }
  loop.run_until(all_have_seen_it);

  Session elsewhere{server, loop};
  Crowd bystanders{elsewhere, bystanders_games};
  bystanders.seat();
  bystanders.play(watched_interval);
  board.play(Clock::now() + watched_interval, watched_interval);
  Report report =
      measure(session, std::min<Span>(plan.measured, watched_interval * (length(*longest) - 1)));
  board.pause();
  bystanders.pause();
  loop.run_until(all_have_seen_it);
  return report.add("other_games", elsewhere.counters.opponent).add("watchers", plan.watchers);
}

Report restart(const Subject& subject, const Plan& plan) {
  Server server{subject};
  Loop loop;
  Session session{server, loop};
  Crowd crowd{session, plan.games};
  const auto play_a_while = [&] {
    crowd.play(plan.interval);
    loop.run_for(plan.warm_up);
    crowd.pause();
  };
  crowd.seat();
  play_a_while();

  const Instant told = Clock::now();
  session.closing = true;
  server.ask_to_stop();
  loop.run_until([&] { return session.connections == 0; });
  server.await_exit();
  session.closing = false;
  const Instant stopped = Clock::now();
  server.start();
  crowd.seat();
  const Instant back = Clock::now();

  session.counters = {};
  play_a_while();
  return Report{server.name()}
      .add("clients", session.connections)
      .add("stop_ms", stopped - told)
      .add("start_until_all_back_ms", back - stopped)
      .add("moves_afterwards", session.counters.opponent.count());
}

}  // namespace crownhead::load
