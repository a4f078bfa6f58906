#include "engine/expert.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "games.hpp"
#include "samples.hpp"

namespace crownhead::engine::testing {
namespace {

std::string best_of(const Game& game, const SearchOptions& options) {
  return write_move(game.variant(), Expert().think(game, options).move);
}

/// Kings go to and fro until `plies` quiet ones have been played.
Game after_shuffling(Game game, const std::array<std::string_view, 4>& round, int plies) {
  for (int ply = 0; ply < plies; ++ply) game = after(game, round[ply % 4]);
  return game;
}

TEST_CASE("Expert wins a game in every variant") {
  Expert expert;
  for (const Variant* variant : variants()) {
    CAPTURE(variant->id);
    // Hard is slow on the large boards, so it only takes over from Medium near the end.
    Game game(*variant, variant->start());
    while (!game.verdict()) {
      const Level level =
          game.position().count(other(variant->first)) > 12 ? Level::medium : Level::hard;
      game.play(game.position().turn() == variant->first
                    ? expert.think(game, {.most_nodes = 20'000}).move
                    : choose(game, level, 1, never).move);
    }
    CHECK(game.verdict()->winner == variant->first);
  }
}

TEST_CASE("Expert solves the book problems") {
  std::ifstream lines(ENGINE_DATA "/tactics.jsonl");
  int solved = 0;
  for (std::string line; std::getline(lines, line);) {
    const auto problem = nlohmann::json::parse(line);
    const Game game = set_up("english", problem["fen"].get<std::string>());
    solved += int{best_of(game, {.most_nodes = 200'000}) == problem["move"].get<std::string>()};
  }
  CHECK(solved >= 39);
}

TEST_CASE("Expert scores a board and its mirror image alike") {
  const auto score = [](std::string_view fen) {
    return Expert().think(set_up("english", fen), {.most_depth = 1}).score;
  };
  CHECK(score("W:W21,22,25,30,K10:B1,3,5,12") == score("B:W32,30,28,21:B12,11,8,3,K23"));
  CHECK(score("W:W21,22,25,30,K10:B1,3,5,12") > 100);
}

TEST_CASE("Expert stops at the quickest win, and says that it is one") {
  const SearchResult result = Expert().think(set_up("english", "W:WK14,K11:BK4"), {});
  CHECK(result.score >= winning_score);
  CHECK(result.depth < 20);
  CHECK(Expert().think(set_up("english", "B:WK14,K11:BK4"), {.searches_only_move = true}).score <=
        -winning_score);
}

TEST_CASE("Expert plays an only move without searching, unless it is asked for a score") {
  const Game forced = set_up("international", "W:W28,40:B23,5");
  CHECK(Expert().think(forced, {}).nodes == 0);
  CHECK(Expert().think(forced, {.most_depth = 4, .searches_only_move = true}).score > 0);
}

TEST_CASE("Expert keeps to its limits, and has a legal move however soon it is stopped") {
  for (const Game& game : {start("canadian"), set_up(explosive[0].variant, explosive[0].fen),
                           set_up(explosive[2].variant, explosive[2].fen)}) {
    int asked = 0;
    const SearchResult stopped = Expert().think(game, {.should_stop = [&] { return ++asked > 0; }});
    CHECK(game.find_route(stopped.move.path));
    CHECK(asked <= 1);
    CHECK(stopped.nodes <= 1024);
  }
  CHECK(Expert().think(start("english"), {.most_nodes = 5000}).nodes == 5000);
  std::vector<int> depths;
  const auto note = [&](const SearchResult& result) { depths.push_back(result.depth); };
  Expert().think(start("english"), {.most_depth = 3, .on_iteration = note});
  CHECK(depths == std::vector{1, 2, 3});
}

TEST_CASE("an Expert that forgets searches as a new one does") {
  Expert expert;
  const auto nodes = [&] { return expert.think(start("russian"), {.most_depth = 8}).nodes; };
  const std::uint64_t fresh = nodes();
  CHECK(nodes() < fresh);
  expert.forget();
  CHECK(nodes() == fresh);
}

TEST_CASE("what Expert found in one variant does not mislead it in another") {
  Expert expert;
  expert.think(start("russian"), {.most_depth = 8});
  CHECK(expert.think(start("brazilian"), {.most_depth = 6}).nodes ==
        Expert().think(start("brazilian"), {.most_depth = 6}).nodes);
}

TEST_CASE("Expert varies its openings by the seed") {
  Expert expert;
  const auto opening = [&](std::uint64_t seed) {
    Game game = start("english");
    expert.forget();
    while (game.played().size() < 8) {
      game.play(expert.think(game, {.most_depth = 6, .seed = seed}).move);
    }
    return fen(game);
  };
  std::set<std::string> openings;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) openings.insert(opening(seed));
  CHECK(openings.size() >= 5);
  CHECK(openings.contains(opening(3)));
}

TEST_CASE("Expert knows that the draw count is about to run out") {
  const Game fresh = set_up("english", "W:WK29,K30,K31:BK1");
  const Game late = after_shuffling(fresh, {"29-25", "1-5", "25-29", "5-1"}, 76);
  CHECK(Expert().think(fresh, {.most_depth = 8}).score > 100);
  CHECK(Expert().think(late, {.most_depth = 8}).score == 0);
}

TEST_CASE("Expert moves a man rather than let the count draw a won game") {
  const Game late =
      after_shuffling(set_up("english", "B:WK29,K30,28:BK1"), {"1-5", "29-25", "5-1", "25-29"}, 79);
  CHECK(best_of(late, {.most_depth = 8}) == "28-24");
}

TEST_CASE("a losing Expert repeats the position, and a winning one does not") {
  const Game lost = set_up("international", "W:WK46,36:BK4,K3,K2,K1,15");
  const std::array<std::string_view, 4> round{"46-41", "1-6", "41-46", "6-1"};
  CHECK(Expert().think(lost, {.most_depth = 4}).score < -100);
  const SearchResult saved = Expert().think(after_shuffling(lost, round, 8 - 4), {.most_depth = 4});
  CHECK(write_move(lost.variant(), saved.move) == "46-41");
  CHECK(saved.score == 0);
  CHECK(best_of(after_shuffling(lost, round, 7), {.most_depth = 4}) != "6-1");
}

TEST_CASE("two kings beat one without tables") {
  Expert expert;
  Game game = set_up("english", "W:WK29,K4:BK32");
  while (!game.verdict()) game.play(expert.think(game, {.most_nodes = 20'000}).move);
  CHECK(game.verdict()->winner == Side::white);
}

}  // namespace
}  // namespace crownhead::engine::testing
