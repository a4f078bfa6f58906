#include "games.hpp"

namespace crownhead::engine::testing {
namespace {

Move move_of(const Game& game, std::string_view route, std::string_view takes = "") {
  return {path(game.variant(), route), path(game.variant(), takes)};
}

TEST_CASE("a side with no pieces has lost, whoever is to move") {
  CHECK(set_up("english", "B:W21:B").verdict() == Verdict{Side::white, Cause::no_pieces});
  CHECK(set_up("english", "W:W21:B").verdict() == Verdict{Side::white, Cause::no_pieces});
  CHECK(set_up("english", "W:W:B1").verdict() == Verdict{Side::black, Cause::no_pieces});
}

TEST_CASE("a side that is blocked has lost only on its turn") {
  CHECK(set_up("english", "B:W32:B28").verdict() == Verdict{Side::white, Cause::blocked});
  CHECK_FALSE(set_up("english", "W:W32:B28").verdict());
}

TEST_CASE("the recent part of a long game stands as the game does, and is small") {
  Game game = set_up("international", "W:WK46,K47:BK4,K5");
  const Game fresh = game.recent();
  CHECK(fresh.start() == game.start());
  for (int round = 0; round < 500; ++round) game = after(game, "47-42 4-9 42-47 9-4");
  const Game recent = game.recent();
  CHECK(recent.position() == game.position());
  CHECK(recent.verdict() == game.verdict());
  CHECK(recent.played().back() == game.played().back());
  CHECK(recent.played().size() == 128);
  CHECK(recent.bytes() * 10 < game.bytes());
}

TEST_CASE("only a whole legal route is found") {
  const Game game = set_up("english", "W:W26,32:B14,22");
  const auto find = [&](std::string_view route) {
    return game.find_route(path(game.variant(), route));
  };
  CHECK(find("26x17x10") == move_of(game, "26x17x10", "22-14"));
  for (const char* route : {"", "26", "26x17", "26x10", "26x17x10x1", "32-27", "22-25", "18-15"}) {
    CAPTURE(route);
    CHECK_FALSE(find(route));
  }
}

TEST_CASE("a path that leaves the board is no route, and does not fit") {
  const Game game = start("english");
  for (const int outside : {0, 33, 127, 128, 255}) {
    const auto square = static_cast<Square>(outside);
    CHECK_FALSE(game.find_route(std::vector{Square{11}, square}));
    CHECK_FALSE(game.fits({{Square{11}, square}}));
    CHECK_FALSE(game.fits({{Square{11}, Square{15}}, {square}}));
  }
}

TEST_CASE("a move fits if it can be carried out, legal or not") {
  const Game game = set_up("english", "W:W26,32:B14,22");
  CHECK(game.fits(move_of(game, "32-5")));
  CHECK(game.fits(move_of(game, "26x17x26", "22")));
  CHECK(game.fits(move_of(game, "26x17x22", "22-14")));

  CHECK_FALSE(game.fits(move_of(game, "26")));
  CHECK_FALSE(game.fits(move_of(game, "26-26")));
  CHECK_FALSE(game.fits(move_of(game, "25-21")));
  CHECK_FALSE(game.fits(move_of(game, "14-18")));
  CHECK_FALSE(game.fits(move_of(game, "26-32")));
  CHECK_FALSE(game.fits(move_of(game, "26-22")));
  CHECK_FALSE(game.fits(move_of(game, "26x17", "32")));
  CHECK_FALSE(game.fits(move_of(game, "26x17", "21")));
  CHECK_FALSE(game.fits(move_of(game, "26x17", "22-22")));
}

TEST_CASE("a takeback restores the position, the moves and the draw count") {
  const Game before = after(set_up("english", "W:WK29,22:BK4,13"), "29-25 4-8 22-17");
  Game game = after(before, "13x22x29");
  game.take_back();
  CHECK(game.position() == before.position());
  CHECK(game.played().size() == 3);
  game.take_back();
  CHECK(game.draw_count()->plies_left == 78);
}

}  // namespace
}  // namespace crownhead::engine::testing
