#include <algorithm>

#include "engine/computer.hpp"
#include "engine/pdn_reader.hpp"
#include "games.hpp"
#include "match/openings.hpp"
#include "tools/report.hpp"

namespace crownhead::tools {
namespace {

using namespace engine;
using namespace engine::testing;

MatchPlan plan_for(const std::string& first, const std::string& second, int games = 2) {
  return {.variant = &variant("english"), .entrants = {{{first}, {second}}}, .games = games};
}

Standing standing_of(const MatchPlan& plan) {
  return play_match(plan, [](const PlayedGame&, const Standing&) {});
}

std::map<int, std::string> records_of(const MatchPlan& plan) {
  std::map<int, std::string> records;
  play_match(plan, [&](const PlayedGame& played, const Standing&) {
    records[played.number] = write_pdn(plan, played);
  });
  return records;
}

std::string faulty(const std::string& fault) {
  return "exec '" FAULTY_ENGINE "' '" + fault + "'";
}

void check_forfeits(const std::string& fault, const char* words, Seconds patience = Seconds(30)) {
  CAPTURE(fault);
  MatchPlan plan = plan_for(faulty(fault), "easy");
  plan.patience = patience;
  const Standing standing = standing_of(plan);
  CHECK(standing.scoreboard.count(Result::loss) == 2);
  REQUIRE(standing.faults.size() == 2);
  CHECK(standing.faults[1].c_str() == doctest::Contains(words));
  CHECK(write_report(plan, standing).c_str() == doctest::Contains("forfeit       game 2: "));
}

TEST_CASE("openings differ, are even, and come from the seed") {
  const auto positions = [](std::uint64_t seed) {
    std::set<std::string> fens;
    for (const Game& game : draw_openings(variant("english"), 20, 4, seed)) {
      CHECK(game.played().size() == 4);
      CHECK(std::abs(find_best_moves(game, Level::hard, never).score) <= 30);
      fens.insert(fen(game));
    }
    return fens;
  };
  CHECK(positions(1).size() == 20);
  CHECK(positions(1) == positions(1));
  CHECK(positions(1) != positions(2));
  CHECK_THROWS_WITH(draw_openings(variant("english"), 8, 1, 1), doctest::Contains("of the 8 even"));
}

TEST_CASE("each opening is played from both sides, and the result is the first player's") {
  const MatchPlan plan = plan_for("hard", "easy", 4);
  std::vector<PlayedGame> games;
  const Standing standing =
      play_match(plan, [&](const PlayedGame& played, const Standing&) { games.push_back(played); });
  REQUIRE(games.size() == 4);
  const auto opening = [&](int game) { return games[game].game.played().first(6); };
  CHECK(std::ranges::equal(opening(0), opening(1)));
  CHECK(!std::ranges::equal(opening(1), opening(2)));
  CHECK(games[0].winner == Side::black);
  CHECK(games[1].winner == Side::white);
  CHECK(write_report(plan, standing).c_str() == doctest::Contains("+4 =0 -0 for the first"));
  CHECK(standing_of(plan_for("easy", "hard")).scoreboard.score() == 0);

  const std::string record = write_pdn(plan, games[1]);
  CHECK(record.c_str() ==
        doctest::Contains("[White \"hard\"]\n[Black \"easy\"]\n[Result \"0-1\"]"));
  std::string replayed;
  read_pdn(record, nullptr, [&](const PdnGame& read) { replayed = fen(read.game.value()); });
  CHECK(replayed == fen(games[1].game));
}

TEST_CASE("a match by nodes repeats, however many games are played at once") {
  MatchPlan plan = plan_for("expert", "medium", 4);
  plan.entrants[0].nodes = 1000;
  const std::map<int, std::string> one_by_one = records_of(plan);
  plan.concurrency = 3;
  CHECK(records_of(plan) == one_by_one);
}

TEST_CASE("an outside engine is told the variant, and plays whole games of each") {
  for (const Variant* played : variants()) {
    MatchPlan plan = plan_for("'" ENGINE_COMMAND "' hub --level medium", "easy");
    plan.variant = played;
    const Standing standing = standing_of(plan);
    CHECK(standing.faults.empty());
    CHECK(standing.time_used[0].moves > 10);
  }
}

TEST_CASE("adjudication goes by the scores that an outside engine reports, and only if asked") {
  MatchPlan plan = plan_for("'" ENGINE_COMMAND "' hub --level hard", "medium");
  plan.entrants[0].move_time = Seconds(60);
  CHECK(!standing_of(plan).endings.contains("adjudicated lead"));
  plan.adjudication = {.win_score = 100, .win_moves = 1};
  const Standing standing = standing_of(plan);
  CHECK(standing.endings.contains("adjudicated lead"));
  CHECK(write_report(plan, standing).c_str() == doctest::Contains("won if both sides see 100"));
}

TEST_CASE("an engine that fails loses the game, is told why, and starts afresh for the next") {
  check_forfeits("echo done move=1-32", "gave a bad answer: 1-32 is not a legal move in W:");
  check_forfeits("echo done", "done needs move=");
  check_forfeits("echo error message=tired", "reported an error: tired");
  check_forfeits("exit 3", "exited with status 3");
  check_forfeits("kill -9 $$", "was ended by signal 9");
  check_forfeits("head -c 2000000 /dev/zero 2>&-", "over a megabyte");
  check_forfeits("sleep 600", "did not say \"done\" within 1.1 s", Seconds(1));
}

TEST_CASE("a match that cannot be played says why") {
  CHECK_THROWS_WITH(standing_of(plan_for("easy", "easy", 3)), doctest::Contains("even number"));
  CHECK_THROWS_WITH(
      standing_of(plan_for("easy", "false")),
      "\"false\" is neither a level nor a Hub engine for English: it exited with status 1.");
  MatchPlan plan = plan_for(faulty(""), "easy");
  plan.variant = &variant("pool");
  CHECK_THROWS_WITH(standing_of(plan), doctest::Contains("for Pool: it plays only english."));
  plan.tables = "tables";
  CHECK_THROWS_WITH(standing_of(plan), "Pool has no ending tables.");
}

}  // namespace
}  // namespace crownhead::tools
