#include "engine/ending_tables.hpp"

#include <algorithm>

#include "engine/expert.hpp"
#include "games.hpp"
#include "samples.hpp"
#include "scratch.hpp"

namespace crownhead::engine::testing {
namespace {

int pieces_tested() {
  return slow_checks_wanted() ? most_table_pieces : 3;
}

/// Expert with tables, and too shallow a search to be any help to them.
class Oracle {
 public:
  explicit Oracle(std::string_view id)
      : tables_(open_ending_tables(variant(id), {}, never, pieces_tested())) {}

  SearchResult think(const Game& game, int depth = 1) {
    return expert_.think(
        game, {.most_depth = depth, .tables = tables_.get(), .searches_only_move = true});
  }

  /// 1 if the side to move wins, -1 if it loses, else 0.
  int result(const Game& game) {
    if (const std::optional<Verdict> verdict = game.verdict()) return verdict->winner ? -1 : 0;
    const int score = think(game).score;
    return int{score >= winning_score} - int{score <= -winning_score};
  }

 private:
  std::shared_ptr<const EndingTables> tables_;
  Expert expert_;
};

Game few_pieces(std::string_view id, std::mt19937_64& random) {
  std::array<Force, 2> forces;
  for (int piece = 0; piece < pieces_tested(); ++piece) {
    Force& force = forces[piece < 2 ? piece : random() % 2];
    ++(random() % 2 == 0 ? force.men : force.kings);
  }
  return {variant(id), scatter(variant(id), forces[0], forces[1], random)};
}

TEST_CASE("the tables agree with the rules, move by move and to the end of the game") {
  for (const std::string_view id : {"english", "international"}) {
    Oracle oracle(id);
    std::mt19937_64 random(1);
    std::set<int> results;
    for (int trial = 0; trial < 150; ++trial) {
      Game game = few_pieces(id, random);
      CAPTURE(fen(game));
      int result = oracle.result(game);
      results.insert(result);
      while (!game.verdict()) {
        int best = -1;
        for (const Move& move : game.routes(0)) {
          Game next = game;
          next.play(move);
          best = std::max(best, -oracle.result(next));
        }
        REQUIRE(best == result);
        game.play(oracle.think(game).move);
        result = -result;
        REQUIRE(oracle.result(game) == result);
        if (result == 0) break;
      }
    }
    CHECK(results.size() == 3);
  }
}

TEST_CASE("two kings beat one in English, but not with too little of the count left") {
  Oracle oracle("english");
  Game game = set_up("english", "W:WK29,K4:BK32");
  CHECK(oracle.result(game) == 1);
  while (game.played().size() < 72) game = after(game, "29-25 32-28 25-29 28-32");
  CHECK(oracle.result(game) == 0);
}

TEST_CASE("a search that reaches the tables takes their word") {
  const Game jump = set_up("english", "W:WK29,K27:BK23,K15,K1");
  CHECK(Expert().think(jump, {.most_depth = 1, .searches_only_move = true}).score < winning_score);
  CHECK(Oracle("english").think(jump).score >= winning_score);
}

TEST_CASE("two kings do not beat one on the long diagonal in International") {
  CHECK(Oracle("international").result(set_up("international", "W:WK1,K2:BK46")) == 0);
}

TEST_CASE("tables are computed once, and again if their file is damaged") {
  const test::Scratch scratch;
  const auto computes = [&] {
    bool asked = false;
    const auto note = [&] { return asked = true, false; };
    REQUIRE(open_ending_tables(variant("english"), scratch.path / "tables", note, 2));
    return asked;
  };
  CHECK(computes());
  CHECK_FALSE(computes());

  const std::string name = "tables/english-2.endings";
  const auto sound = scratch.contents();
  std::string flipped = sound.at(name);
  flipped[100] ^= 1;
  for (const std::string& damaged : {flipped, flipped.substr(0, 99), std::string()}) {
    scratch.write(name, damaged);
    CHECK(computes());
    CHECK((scratch.contents() == sound));
  }
}

TEST_CASE("tables that cannot be kept still serve") {
  const test::Scratch scratch;
  scratch.write("file", "");
  CHECK(open_ending_tables(variant("english"), scratch.path / "file", never, 2));
}

TEST_CASE("there are no tables once told to stop, or for other variants") {
  const test::Scratch scratch;
  CHECK_FALSE(open_ending_tables(variant("international"), scratch.path, [] { return true; }));
  CHECK_FALSE(open_ending_tables(variant("pool"), scratch.path, never));
  CHECK(scratch.contents().empty());
}

}  // namespace
}  // namespace crownhead::engine::testing
