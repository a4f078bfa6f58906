#include <algorithm>
#include <cmath>

#include "decimal.hpp"
#include "hub/notation.hpp"
#include "match/player.hpp"
#include "match/process.hpp"

namespace crownhead::tools {

using namespace engine;

namespace {

/// Nothing if the engine gives none, or none that we can read: a score is not owed.
std::optional<int> score_in(const Message& info) try {
  const std::optional<double> men = info.number("score");
  if (!men) return std::nullopt;
  return static_cast<int>(std::lround(std::clamp(*men, -1e4, 1e4) * 100));
} catch (const HubError&) {
  return std::nullopt;
}

/// An engine in another process, which is started afresh after it forfeits.
class OutsidePlayer : public Player {
 public:
  OutsidePlayer(const Entrant& entrant, const MatchPlan& plan) : entrant_(entrant), plan_(plan) {
    start();
  }

  void begin(std::uint64_t /*seed*/) override {
    if (!process_) start();
    or_forfeit([&] {
      allow(plan_.patience);
      send("new-game");
      send("ping");
      await("pong");
    });
  }

  Answer answer(const Game& game) override {
    Answer given;
    or_forfeit([&] {
      allow(entrant_.move_time + plan_.patience);
      send(write_hub_game(game).write());
      send(entrant_.nodes ? "level nodes=" + std::to_string(*entrant_.nodes)
                          : "level move-time=" + decimal(entrant_.move_time.count(), 3));
      send("go think");
      const Message done = await("done", [&](const Message& info) {
        if (const std::optional<int> score = score_in(info)) given.score = score;
      });
      given.move = read_hub_move(game, done.text("move"));
    });
    return given;
  }

 private:
  using Listener = std::function<void(const Message&)>;

  void start() try {
    process_.emplace(entrant_.name);
    or_forfeit([&] {
      allow(plan_.patience);
      send("hub");
      std::optional<std::string> offered;
      await("wait", [&](const Message& param) {
        if (param.find("name") == "variant") offered = param.find("values");
      });
      if (offered) send("set-param name=variant value=" + variant_among(*offered));
      // Loading or computing tables can take far longer than any move.
      allow(plan_.patience * 30);
      send("init");
      await("ready");
    });
  } catch (const Forfeit& fault) {
    throw std::runtime_error('"' + entrant_.name + "\" is neither a level nor a Hub engine for " +
                             std::string(plan_.variant->name) + ": it " + fault.what());
  }

  std::string variant_among(const std::string& offered) const {
    for (const std::string& name : words_of(offered)) {
      if (find_hub_variant(name) == plan_.variant) return name;
    }
    throw ProcessError("plays only " + offered + ".");
  }

  void or_forfeit(const std::function<void()>& talk) {
    try {
      talk();
    } catch (const ProcessError& error) {
      process_.reset();
      throw Forfeit(error.what());
    } catch (const HubError& error) {
      process_.reset();
      throw Forfeit(std::string("gave a bad answer: ") + error.what());
    }
  }

  void allow(Seconds time) {
    allowed_ = time;
    deadline_ = Process::Deadline::clock::now() + duration_cast<Process::Deadline::duration>(time);
  }

  void send(const std::string& line) { process_->write_line(line, deadline_); }

  /// Reads up to `command`, and shows `listen` what comes before it.
  Message await(const std::string& command, const Listener& listen = [](const Message&) {}) {
    while (const std::optional<std::string> line = process_->read_line(deadline_)) {
      Message message = Message::read(*line);
      if (message.command == command) return message;
      if (message.command == "error") {
        throw ProcessError("reported an error: " + message.find("message").value_or(*line));
      }
      listen(message);
    }
    throw ProcessError("did not say \"" + command + "\" within " + decimal(allowed_.count(), 1) +
                       " s.");
  }

  const Entrant& entrant_;
  const MatchPlan& plan_;
  std::optional<Process> process_;
  Seconds allowed_{};
  Process::Deadline deadline_;
};

}  // namespace

std::unique_ptr<Player> outside_player(const Entrant& entrant, const MatchPlan& plan) {
  return std::make_unique<OutsidePlayer>(entrant, plan);
}

}  // namespace crownhead::tools
