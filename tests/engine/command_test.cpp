#include <sys/wait.h>

#include <algorithm>
#include <cstdio>

#include "games.hpp"

namespace crownhead::engine::testing {
namespace {

struct Run {
  std::string output;
  int status;
};

/// Runs crownhead-engine in a shell, with `input` on its standard input.
Run run(const std::string& arguments, const std::string& input = "") {
  const std::string line = "printf %s '" + input + "' | '" ENGINE_COMMAND "' " + arguments;
  FILE* const pipe = popen(line.c_str(), "r");
  REQUIRE(pipe != nullptr);
  std::string output;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) output += static_cast<char>(c);
  const int status = pclose(pipe);
  REQUIRE(WIFEXITED(status));
  return {output, WEXITSTATUS(status)};
}

std::string output_of(const std::string& arguments) {
  const Run finished = run(arguments);
  CHECK(finished.status == 0);
  return finished.output;
}

void check_refused(const std::string& arguments, const std::string& cause) {
  CAPTURE(arguments);
  const Run refused = run(arguments + " 2>&1 >/dev/null");
  CHECK(refused.status == 1);
  CHECK(std::ranges::count(refused.output, '\n') == 1);
  CHECK(refused.output.c_str() == doctest::Contains(cause.c_str()));
  CHECK(run(arguments + " 2>/dev/null").output.empty());
}

TEST_CASE("the command says what it is") {
  CHECK(output_of("--version").starts_with("crownhead-engine 0."));
  CHECK(output_of("--help").find("replay") != std::string::npos);
  CHECK(output_of("best --help").find("easy, 2, medium, 4") != std::string::npos);
}

TEST_CASE("bench counts the same nodes until the search or its weights change") {
  // Between them: each width of bitboard, both kinds of king, and each rule that the search minds.
  for (const auto& [id, nodes] : {std::pair<std::string, int>{"english", 37840},
                                  {"international", 68033},
                                  {"canadian", 232292},
                                  {"turkish", 187014},
                                  {"russian", 32587},
                                  {"casual", 96902},
                                  {"giveaway", 32682},
                                  {"italian", 32565}}) {
    CAPTURE(id);
    CHECK(output_of("bench --depth 4 --variant " + id)
              .ends_with(" " + std::to_string(nodes) + " nodes\n"));
  }
  CHECK(output_of("bench --depth 1").find("\nall ") != std::string::npos);
  CHECK(output_of("bench --depth 1 --variant pool").starts_with("pool "));
  check_refused("bench --variant chess", "There is no variant");
}

TEST_CASE("best asks Expert") {
  CHECK(output_of("best --level expert --fen W:W19,23,28,32:B5,9,11,20").starts_with("28-24 "));
  CHECK(output_of("best --level expert --fen W:WK14,K11:BK4").ends_with(" win\n"));
}

TEST_CASE("train names a folder that it cannot write") {
  check_refused("train --variant pool --folder /dev/null/course", "Cannot write /dev/null/course");
  check_refused("train", "--folder is required");
}

TEST_CASE("moves prints each route on a line, by default for the start of English") {
  CHECK(output_of("moves") == "9-13\n9-14\n10-14\n10-15\n11-15\n11-16\n12-16\n");
  CHECK(output_of("moves --variant russian --fen W:Wh6:Bg7,c5,d2") == "h6xf8xb4xe1\n");
  CHECK(output_of("moves --fen B:W32:B28").empty());
}

TEST_CASE("perft counts outcomes, or routes if asked") {
  CHECK(output_of("perft --depth 0") == "1\n");
  CHECK(output_of("perft --variant turkish --depth 3") == "708\n");
  CHECK(output_of("perft --fen W:WK26:B14,15,22,23 --depth 1") == "1\n");
  CHECK(output_of("perft --fen W:WK26:B14,15,22,23 --depth 1 --routes") == "2\n");
}

TEST_CASE("best prints the move and its true score, even if there is only one") {
  CHECK(output_of("best --level medium --fen B:W21:B15,19,27,K31") == "27-32 442\n");
  CHECK(output_of("best --level easy --fen W:W22:B18") == "22x15 0\n");
  CHECK(output_of("best --level hard --fen W:W22:B18") == "22x15 win\n");
  CHECK(output_of("best --level hard --fen W:W21:B13") == "21-17 loss\n");
  CHECK(output_of("best --level 3 --fen B:W21:B15,19,27,K31") == "27-32 442\n");
  CHECK(output_of("best --level 5 --fen W:W22:B18") == "22x15 win\n");
  CHECK(output_of("best --level 5 --seed 7") == output_of("best --level 5 --seed 7"));
  CHECK(output_of("best --level easy --seed 7") == output_of("best --level easy --seed 7"));
}

TEST_CASE("best stops when its time is up, and says so") {
  CHECK(output_of("best --variant canadian --time-ms 0 2>&1").find("Time ran out") !=
        std::string::npos);
}

TEST_CASE("replay prints a line for each game, goes on after a bad one, and then fails") {
  const Run good = run("replay - --variant pool", "[FEN \"W:W22:B1\"] 22-18 *");
  CHECK(good.output == "pool 1 B:W18:B1\n");
  CHECK(good.status == 0);

  const Run mixed = run("replay /dev/stdin", "[GameType \"40\"] *\n[FEN \"W:W22:B1\"] *");
  CHECK(mixed.output ==
        "error: game 1, line 1: GameType \"40\" is not a game that Crownhead plays.\nenglish 0 "
        "W:W22:B1\n");
  CHECK(mixed.status == 1);
}

TEST_CASE("puzzles prints the same JSON for the same seed, and its progress apart") {
  const std::string mined = output_of("puzzles --count 1 --seed 2 2>/dev/null");
  CHECK(mined.starts_with("[\n{\"id\":\""));
  CHECK(std::ranges::count(mined, '{') == 1);
  CHECK(mined.ends_with("}\n]\n"));
  const std::string with_progress = output_of("puzzles --count 1 --seed 2 2>&1");
  CHECK(with_progress.starts_with("1 of 1, in game "));
  CHECK(with_progress.ends_with(mined));
  CHECK(output_of("puzzles --count 1 --seed 3 2>/dev/null") != mined);
}

TEST_CASE("bad input gets one clear line on standard error") {
  check_refused("", "Name a command");
  check_refused("fly", "fly");
  check_refused("moves --variant chess", "Choose from english, flying-kings");
  check_refused("moves --variant 'a\nb'", "no variant \"a b\"");
  check_refused("moves --fen W:W33:B1", "off the board");
  check_refused("moves --fen ''", "side to move");
  check_refused("perft", "--depth is required");
  check_refused("perft --depth -1", "--depth");
  check_refused("best --level wizard", "Choose from easy");
  check_refused("best --seed x", "--seed");
  check_refused("best --fen B:W32:B28", "the game is over");
  check_refused("puzzles", "--count is required");
  check_refused("puzzles --count 0", "--count");
  check_refused("puzzles --count 1 --keep -", "no list of puzzles");
  check_refused("puzzles --count 1 --keep " PUZZLE_DATA "/pool.json", "is not legal in English");
  check_refused("replay /no/such/file", "Cannot read /no/such/file: No such file");
  check_refused("replay /", "Is a directory");
  check_refused("replay -", "holds no game");
}

}  // namespace
}  // namespace crownhead::engine::testing
