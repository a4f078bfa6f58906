#include "engine/computer.hpp"
#include "games.hpp"
#include "plain_rules.hpp"
#include "samples.hpp"
#include "tools/perft.hpp"

namespace crownhead::engine::testing {
namespace {

Game game_of(const Composed& composed) {
  return set_up(composed.variant, composed.fen);
}

TEST_CASE("thousands of routes are listed whole, or one for each outcome") {
  const Game game = game_of(explosive.front());
  CHECK(game.routes(6741).size() == 6741);
  CHECK(game.routes(6740).size() == 62);
  CHECK(game.routes(0).size() == 62);
  CHECK(perft(game.variant(), game.position(), 1, Counting::routes) == 6741);
  CHECK(perft(game.variant(), game.position(), 1, Counting::outcomes) == 62);
  CHECK(routes(game) == written(game.variant(), plain::routes(game.variant(), game.position())));
}

TEST_CASE("a route that was left off the list is still legal, and part of one is not") {
  const Game game = game_of(explosive.front());
  const Routes listed = written(game.variant(), game.routes(500));
  const Move last = game.routes(10'000).back();
  REQUIRE_FALSE(listed.contains(write_move(game.variant(), last)));
  CHECK(game.find_route(last.path) == last);
  CHECK_FALSE(game.find_route(std::span(last.path).first(last.path.size() - 1)));
}

TEST_CASE("listing an explosive position can be given up, and an ordinary one never asks") {
  const auto at_once = [] { return true; };
  const Game game = game_of(explosive.back());
  CHECK_FALSE(game.routes(500, at_once));
  CHECK(game.routes(500, never) == game.routes(500));
  const Game ordinary = set_up("international", "W:W28,33,38:B22,23,12,13");
  CHECK(ordinary.routes(500, at_once) == ordinary.routes(500));
}

TEST_CASE("with the routes listed, a chain must still take the most") {
  const Game game = set_up("international", "W:W28,45:B22,12,40");
  const std::vector<Move> listed = game.routes(0);
  CHECK(game.find_route(path(game.variant(), "28x17x8"), listed) == listed.front());
  CHECK_FALSE(game.find_route(path(game.variant(), "28x17"), listed));
  CHECK_FALSE(game.find_route(path(game.variant(), "45x34"), listed));
}

TEST_CASE("the worst positions known have the plain generator's outcomes" *
          doctest::skip(!slow_checks_wanted())) {
  for (const Composed& composed : explosive) {
    const Game game = game_of(composed);
    const auto outcomes = [&](const std::vector<Move>& moves) {
      std::set<std::string> positions;
      for (const Move& move : moves)
        positions.insert(write_fen(game.variant(), game.position().after(move)));
      return positions;
    };
    CHECK(outcomes(game.routes(0)) == outcomes(plain::routes(game.variant(), game.position())));
  }
}

TEST_CASE("the computer plays a legal move in an explosive position") {
  for (const Composed& composed : explosive) {
    const Game game = game_of(composed);
    const Move move = choose(game, Level::medium, 1, never).move;
    CHECK(game.find_route(move.path) == move);
  }
}

TEST_CASE("a search can be stopped inside one board's chains") {
  // Black's reply is explosive, but Medium meets too few boards for the search itself to ask.
  const Game game = set_up(
      "turkish", "W:WKf8,Ka7,Kh7,Kb6,Kf6,Kb5,Ke5,Ka4,Kc4,Kd3,Kg3,Kb2,Ke2,Kh2,Kb1,Kf1:BKc7,Kd1");
  REQUIRE(perft(game.variant(), game.position(), 2, Counting::outcomes) < 400);
  int asked = 0;
  const BestMoves best_moves = find_best_moves(game, Level::medium, [&] { return ++asked == 3; });
  CHECK(best_moves.cut_short);
  CHECK(asked == 3);
}

}  // namespace
}  // namespace crownhead::engine::testing
