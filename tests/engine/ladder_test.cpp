#include <algorithm>
#include <random>

#include "engine/computer.hpp"
#include "games.hpp"
#include "tools/match.hpp"

namespace crownhead::engine::testing {
namespace {

std::vector<Level> numbered_levels() {
  std::vector<Level> numbered;
  std::ranges::remove_copy_if(levels(), std::back_inserter(numbered), has_name);
  return numbered;
}

/// What `step` scores against the level below it, from 0 to 1.
double score_of_step(const Variant& rules, int step, int games) {
  tools::MatchPlan plan;
  plan.variant = &rules;
  plan.entrants[0].name = std::to_string(step);
  plan.entrants[1].name = std::to_string(step - 1);
  plan.games = games;
  return tools::play_match(plan, [](const auto&, const auto&) {}).scoreboard.score();
}

/// `mover` makes the next move, and `opponent` answers.
Game played_on(Game game, Level mover, Level opponent, std::uint64_t seed, std::size_t plies) {
  std::mt19937_64 random(seed);
  while (!game.verdict() && game.played().size() < plies) {
    game.play(choose(game, game.played().size() % 2 == 0 ? mover : opponent, random(), never).move);
  }
  return game;
}

Game with(Game game, const Move& move) {
  game.play(move);
  return game;
}

/// The mover's lead in pieces once the jumps that are pending have been played out.
int lead_after_jumps(const Game& game) {
  const Position& position = game.position();
  if (!game.must_jump()) {
    return position.count(position.turn()) - position.count(other(position.turn()));
  }
  int best = -100;
  for (const Move& jump : game.routes(0))
    best = std::max(best, -lead_after_jumps(with(game, jump)));
  return best;
}

/// The percentage of `level`'s moves that lose a piece at once, among those where it had the
/// choice.
double gifts_of(Level level) {
  int choices = 0;
  int gifts = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const Game whole = played_on(start("english"), level, level, seed, 40);
    Game game = start("english");
    for (const Move& played : whole.played()) {
      std::set<int> leads;
      for (const Move& move : game.routes(0)) leads.insert(-lead_after_jumps(with(game, move)));
      game.play(played);
      choices += leads.size() > 1 ? 1 : 0;
      gifts += -lead_after_jumps(game) < *leads.rbegin() ? 1 : 0;
    }
  }
  return 100.0 * gifts / choices;
}

TEST_CASE("in English each level scores 60% to 90% against the one below") {
  // The steps from Hard's up take minutes.
  for (int step = 2; step <= (slow_checks_wanted() ? 11 : 7); ++step) {
    CAPTURE(step);
    const double score = score_of_step(variant("english"), step, 400);
    CHECK(score >= 0.6);
    CHECK(score <= 0.9);
  }
}

TEST_CASE("in every variant Medium has its place between the levels beside it") {
  for (const Variant* rules : variants()) {
    CAPTURE(rules->id);
    const bool slow = slow_checks_wanted();
    if (rules->size > 8 && !slow) continue;
    for (int step = 2; step <= (slow ? 10 : 4); ++step) {
      CAPTURE(step);
      CHECK(score_of_step(*rules, step, slow ? 200 : 60) > 0.5);
    }
  }
}

TEST_CASE("a numbered level's move depends on the game and the seed alone") {
  for (const Variant* rules : variants()) {
    const Game game = start(rules->id);
    for (const Level level : numbered_levels()) {
      const Move move = choose(game, level, 7, never).move;
      CHECK(game.find_route(move.path) == move);
      CHECK(find_best_moves(game, level, never, 7).pick(7) == move);
    }
  }
}

TEST_CASE("a numbered level that is stopped says so, and still has a move") {
  const Game game = start("international");
  const Choice choice = choose(game, Level{11}, 1, [] { return true; });
  CHECK(choice.cut_short);
  CHECK(game.find_route(choice.move.path) == choice.move);
  CHECK_FALSE(choose(game, Level{11}, 1, never).cut_short);
}

TEST_CASE("each step up leaves fewer pieces to be taken, and level 7 few") {
  double below = 100;
  for (const int step : {2, 4, 5, 6, 7}) {
    const double gifts = gifts_of(Level{step});
    MESSAGE("level ", step, " loses a piece at once in ", gifts, "% of its chances to");
    CHECK(gifts < below);
    below = gifts;
  }
  // Even a level that sees every move gives a piece in 4%.
  CHECK(below < 7);
}

TEST_CASE("a weak level misses a shot that a strong one always finds") {
  // 14-17 gives a man, and takes two.
  const Game game = set_up("english", "B:W19,20,21,22,23,25,28,29,30,32:B1,3,5,7,8,10,11,12,13,14");
  const auto times_found = [&](int step) {
    int times = 0;
    for (int seed = 0; seed < 100; ++seed) {
      times += choose(game, Level{step}, seed, never).move.path == path(game.variant(), "14-17");
    }
    return times;
  };
  CHECK(times_found(4) < 50);
  CHECK(times_found(4) < times_found(6));
  CHECK(times_found(6) < 90);
  CHECK(times_found(9) == 100);
}

TEST_CASE("every numbered level varies its games") {
  for (const Level level : numbered_levels()) {
    std::set<std::string> reached;
    for (int seed = 0; seed < 20; ++seed) {
      reached.insert(fen(played_on(start("english"), level, level, seed, 12)));
    }
    MESSAGE("level ", name_of(level), " reaches ", reached.size(), " positions in 20 openings");
    CHECK(reached.size() >= 15);
  }
}

TEST_CASE("even the weakest numbered level finishes off a won ending against a strong defence") {
  const std::pair<const char*, const char*> endings[]{
      {"english", "W:WK29,K30:BK1"},
      {"english", "W:W25,26,K30:BK1"},
      {"english", "W:WK29,K30,K31,K32:BK1,K5"},
      {"international", "W:WK46,K47,K48,K49,K50:BK1"},
      {"russian", "W:WKa1,Kc1,Ke1,Kg1:BKb8"},
  };
  for (const auto& ending : endings) {
    const std::string position = ending.second;
    CAPTURE(position);
    for (int seed = 0; seed < 5; ++seed) {
      const Game game = played_on(set_up(ending.first, position), Level{2}, Level{10}, seed, 200);
      CHECK(game.verdict().value().winner == Side::white);
    }
  }
}

}  // namespace
}  // namespace crownhead::engine::testing
