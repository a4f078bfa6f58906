#include "tools/match.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

#include "match/openings.hpp"
#include "match/referee.hpp"

namespace crownhead::tools {

using namespace engine;

namespace {

Result result_of(const PlayedGame& played) {
  if (!played.winner) return Result::draw;
  return played.winner == played.first_side ? Result::win : Result::loss;
}

std::shared_ptr<const EndingTables> tables_for(const MatchPlan& plan) {
  if (plan.tables.empty()) return nullptr;
  return open_ending_tables(*plan.variant, plan.tables, [] { return false; });
}

/// Deals the games to as many boards as are played at once.
class Match {
 public:
  Match(const MatchPlan& plan, const AfterGame& after_game)
      : plan_(plan),
        after_game_(after_game),
        openings_(draw_openings(*plan.variant, plan.games / 2, plan.opening_plies, plan.seed)),
        tables_(tables_for(plan)) {}

  Standing play() {
    std::vector<std::jthread> boards(std::min(plan_.concurrency, plan_.games));
    for (std::jthread& board : boards) board = std::jthread([this] { play_board(); });
    boards.clear();
    if (failure_) std::rethrow_exception(failure_);
    return standing_;
  }

 private:
  std::unique_ptr<Player> seat(const Entrant& entrant) const {
    const std::optional<Level> level = find_level(entrant.name);
    return level ? own_player(*level, entrant, tables_.get()) : outside_player(entrant, plan_);
  }

  void play_board() try {
    Players players;
    std::ranges::transform(plan_.entrants, players.begin(),
                           [&](const Entrant& entrant) { return seat(entrant); });
    for (int number = next_game_++; number < plan_.games; number = next_game_++) {
      record(play_game(plan_, number, openings_[number / 2], players));
    }
  } catch (...) {
    next_game_ = plan_.games;
    const std::scoped_lock lock(recording_);
    failure_ = std::current_exception();
  }

  void record(const PlayedGame& played) {
    const std::scoped_lock lock(recording_);
    standing_.scoreboard.add(played.number, result_of(played));
    for (const int entrant : {0, 1}) {
      standing_.time_used[entrant].time += played.time_used[entrant].time;
      standing_.time_used[entrant].moves += played.time_used[entrant].moves;
    }
    ++standing_.endings[played.ending];
    if (!played.fault.empty()) {
      standing_.faults.push_back("game " + std::to_string(played.number + 1) + ": " + played.fault);
    }
    after_game_(played, standing_);
  }

  const MatchPlan& plan_;
  const AfterGame& after_game_;
  const std::vector<Game> openings_;
  const std::shared_ptr<const EndingTables> tables_;
  std::atomic<int> next_game_ = 0;
  std::mutex recording_;
  Standing standing_;
  std::exception_ptr failure_;
};

}  // namespace

Standing play_match(const MatchPlan& plan, const AfterGame& after_game) {
  if (plan.games < 2 || plan.games % 2 != 0) {
    throw std::invalid_argument("A match needs an even number of games, two for each opening.");
  }
  if (!plan.tables.empty() && !has_ending_tables(*plan.variant)) {
    throw std::invalid_argument(std::string(plan.variant->name) + " has no ending tables.");
  }
  return Match(plan, after_game).play();
}

}  // namespace crownhead::tools
