#include <cmath>

#include "games.hpp"
#include "match/adjudicator.hpp"
#include "tools/scoreboard.hpp"

namespace crownhead::tools {
namespace {

using namespace engine;
using namespace engine::testing;

/// From a letter for each game: `w`, `d` or `l`.
Scoreboard tally_of(std::string_view results) {
  Scoreboard scoreboard;
  for (const char letter : results) {
    scoreboard.add(scoreboard.games(), static_cast<Result>(std::string_view("ldw").find(letter)));
  }
  return scoreboard;
}

/// Having heard these scores from Black and White in turn, from the first move.
Adjudicator having_heard(const std::vector<std::optional<int>>& scores) {
  Adjudicator adjudicator({.win_moves = 2, .draw_moves = 2, .draw_from = 2});
  Game game = start("english");
  for (const std::optional<int> score : scores) {
    adjudicator.record(game, score);
    game.play(game.routes(0).front());
  }
  return adjudicator;
}

TEST_CASE("a score stands for a difference in Elo") {
  CHECK(elo(0.5) == 0);
  CHECK(elo(0.75) == doctest::Approx(190.85).epsilon(1e-4));
  CHECK(elo(1.0 / 11) == doctest::Approx(-400));
  CHECK(std::isinf(elo(1.02)));
}

TEST_CASE("the error goes by whole pairs of games") {
  CHECK(tally_of("wwwdldd").score() == doctest::Approx(4.5 / 7));
  // The pairs score 1, 0.75 and 0.25, whose variance is 7/48.
  CHECK(*tally_of("wwwdldd").error() == doctest::Approx(1.96 * std::sqrt(7.0 / 48 / 3)));
  CHECK(tally_of("wllwwl").error() == 0);
  CHECK(!tally_of("wwl").error());
}

TEST_CASE("a win is adjudicated only when both sides see it for several moves in a row") {
  CHECK(having_heard({300, -300, 400, -900}).winner() == Side::black);
  CHECK(having_heard({-300, 300, -400, 900}).winner() == Side::white);
  CHECK(!having_heard({300, -300, 400}).winner());
  CHECK(!having_heard({300, 300, 400, 900}).winner());
  CHECK(!having_heard({300, -300, 299, -900, 400, -900}).winner());
  CHECK(!having_heard({300, -300, 400, std::nullopt}).winner());
}

TEST_CASE("a draw is adjudicated only late, when both sides see it") {
  CHECK(having_heard({0, 0, 10, -10, 0, 0}).is_drawn());
  CHECK(!having_heard({0, 0, 0, 0, 0}).is_drawn());
  CHECK(!having_heard({0, 0, 0, 0, 0, 11}).is_drawn());
  CHECK(!having_heard({0, 0, 0, std::nullopt, 0, 0}).is_drawn());
}

}  // namespace
}  // namespace crownhead::tools
