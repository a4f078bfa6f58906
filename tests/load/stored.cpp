// The scenario of a store that is full of old games.
#include <stdexcept>
#include <utility>

#include "archive.hpp"
#include "crowd.hpp"
#include "scenarios.hpp"

namespace crownhead::load {
namespace {

constexpr std::size_t most_samples = 500;

/// Asks one thing at a time.
class Visitor {
 public:
  explicit Visitor(Session& session)
      : loop_(session.loop),
        socket_(session.loop, session.server.address(0), "/ws",
                {.opened = [this] { answer_ = ""; },
                 .received = [this](std::string_view message) { answer_ = message; }}) {
    await();
  }

  void hello(std::string_view token) {
    crownhead_dialect().greet(socket_, token);
    await();
  }

  /// Throws unless the answer holds `expected` so many `times`.
  Span time(const std::string& request, std::string_view expected, std::size_t times) {
    const Instant asked = Clock::now();
    socket_.send(request);
    const std::string answer = await();
    const Span wait = Clock::now() - asked;
    std::size_t found = 0;
    for (std::size_t at = 0; (at = answer.find(expected, at)) != std::string::npos; ++at) ++found;
    if (found != times) throw std::runtime_error{request + " was answered with " + answer};
    return wait;
  }

 private:
  std::string await() {
    loop_.run_until([&] { return answer_.has_value(); });
    return *std::exchange(answer_, std::nullopt);
  }

  Loop& loop_;
  std::optional<std::string> answer_;
  WebSocket socket_;
};

}  // namespace

Report stored(const Subject& subject, const Plan& plan) {
  const Archive archive{plan.folder, plan.games};
  const Instant launched = Clock::now();
  const Server server{subject, archive.folder()};
  Loop loop;
  Session session{server, loop};
  Visitor visitor{session};
  visitor.hello(Archive::token_of(0));
  const Span start_up = Clock::now() - launched;

  // Spread evenly over the archive, and each asked for once, so that none is in memory.
  const std::size_t samples = std::min(most_samples, archive.known_players());
  Waits listing;
  Waits opening;
  for (std::size_t sample = 0; sample < samples; ++sample) {
    visitor.hello(Archive::token_of(sample * archive.known_players() / samples));
    listing.add(visitor.time(R"({"type":"games"})", R"("game":)", Archive::games_a_player));
    const std::size_t game = sample * archive.known_games() / samples;
    opening.add(visitor.time(fmt::format(R"({{"type":"open","game":"{}"}})", Archive::id_of(game)),
                             '"' + Archive::script_of(game).fens.back() + '"', 1));
  }

  Crowd pair{session, 1};
  pair.seat();
  pair.play(Span::zero());
  loop.run_until([&] { return session.counters.opponent.count() >= 4 * samples; });
  pair.pause();
  return Report{server.name()}
      .add("stored_games", plan.games)
      .add("start_up_ms", start_up)
      .add("open", opening)
      .add("list", listing)
      .add("move", session.counters.opponent);
}

}  // namespace crownhead::load
