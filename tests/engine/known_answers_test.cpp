#include <fstream>
#include <nlohmann/json.hpp>

#include "engine/computer.hpp"
#include "games.hpp"
#include "tools/perft.hpp"

namespace crownhead::engine::testing {
namespace {

using Json = nlohmann::json;

void for_each_line(const std::string& name, void (*check)(const Game& game, const Json& line)) {
  std::ifstream file(ENGINE_DATA "/" + name);
  REQUIRE(file.peek() == '{');
  for (std::string text; std::getline(file, text);) {
    CAPTURE(text);
    const Json line = Json::parse(text);
    check(set_up(line["variant"].get<std::string>(), line["fen"].get<std::string>()), line);
  }
}

Routes routes_in(const Json& list) {
  const auto texts = list.get<std::vector<std::string>>();
  return {texts.begin(), texts.end()};
}

TEST_CASE("leaf counts agree with the published tables") {
  for_each_line("perft.jsonl", [](const Game& game, const Json& line) {
    constexpr std::uint64_t most_when_quick = 2'000'000;
    const Counting counting = line["count"] == "routes" ? Counting::routes : Counting::outcomes;
    int depth = 0;
    for (const std::uint64_t leaves : line["leaves"]) {
      if (leaves > most_when_quick && !slow_checks_wanted()) break;
      CHECK(perft(game.variant(), game.position(), ++depth, counting) == leaves);
    }
  });
}

TEST_CASE("routes agree with an independent generator's") {
  for_each_line("moves.jsonl", [](const Game& game, const Json& line) {
    CHECK(routes(game) == routes_in(line["routes"]));
  });
}

TEST_CASE("Medium and Hard find an independent search's score, and all its best moves") {
  for_each_line("computer.jsonl", [](const Game& game, const Json& line) {
    const BestMoves best_moves =
        find_best_moves(game, *find_level(line["level"].get<std::string>()), never);
    if (line["score"].is_number()) {
      CHECK(best_moves.score == line["score"].get<int>());
    } else {
      CHECK((line["score"] == "win" ? best_moves.score : -best_moves.score) >= winning_score);
    }

    // Either list may name any route to an outcome.
    Routes found;
    for (const Move& move : best_moves.best)
      found.insert(write_fen(game.variant(), game.position().after(move)));
    std::set<std::string> expected;
    for (const std::string& route : routes_in(line["best"]))
      expected.insert(fen(after(game, route)));
    CHECK(found == Routes(expected.begin(), expected.end()));
  });
}

}  // namespace
}  // namespace crownhead::engine::testing
