#include <algorithm>
#include <cstdlib>

#include "engine/coach.hpp"
#include "games.hpp"
#include "samples.hpp"

namespace crownhead::engine::testing {
namespace {

Review reviewed(const Game& game) {
  return review(game, never, [](std::size_t) {});
}

std::string spelled(const Variant& variant, std::span<const Move> line) {
  std::string text;
  for (const Move& move : line) text += (text.empty() ? "" : " ") + write_move(variant, move);
  return text;
}

/// What a review makes of one move: `lost-piece 0 for 1: 22x13`.
std::string verdict_on(std::string_view id, std::string_view position, std::string_view move) {
  const Review found = reviewed(after(set_up(id, position), move));
  if (found.mistakes.empty()) return "no mistake";
  const Mistake& mistake = found.mistakes.front();
  const bool missed = name_of(mistake.lesson).starts_with("missed");
  return std::string(name_of(mistake.lesson)) + " " + std::to_string(mistake.gives) + " for " +
         std::to_string(mistake.takes) + ": " +
         spelled(variant(id), missed ? mistake.better : mistake.punishment);
}

TEST_CASE("a mistake is told by what its line shows") {
  CHECK(verdict_on("english", "B:W20,21,22,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11,12,14",
                   "12-16") == "allowed-shot 1 for 2: 23-18 14x23 26x19x12");
  CHECK(verdict_on("english", "B:W22,32:B7,13", "13-17") == "lost-piece 0 for 1: 22x13");
  CHECK(verdict_on("russian", "B:Wa5,g1,e1,h2:Bc7,h8,h6,g7", "c7-d6") ==
        "allowed-crowning 0 for 0: a5-b6 g7-f6 b6-a7 d6-c5 e1-d2 c5-b4 a7-b8");
  CHECK(verdict_on("english", "B:W27:B10", "10-15") == "allowed-win 0 for 1: 27-23 15-19 23x16");
  CHECK(verdict_on("english", "B:W17,19,20,23,29,30,31,32:B1,2,3,4,5,7,11,12", "5-9") ==
        "missed-shot 1 for 2: 11-15 19x10 7x14x21");
  CHECK(verdict_on("english", "W:W18:B7", "18-14") == "missed-win 0 for 1: 18-15 7-11 15x8");
  CHECK(
      verdict_on("english", "B:W17,19,21,22,23,24,27,29,30,31,32:B1,2,3,4,6,7,9,10,11,12,14", "4-8")
          .starts_with("lost-ground 0 for 0"));
}

TEST_CASE("an even exchange and then a lost piece is not called a two-for-one") {
  CHECK(verdict_on("english", "B:W7,17,20,25:B1,4,8,10,11", "11-16")
            .starts_with("lost-piece 1 for 2: 20x11 8x15"));
}

TEST_CASE("a forced move is no mistake, nor is a slip in a game already decided") {
  CHECK(verdict_on("english", "B:W20,21,22,18,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11,14,16",
                   "14x23") == "no mistake");
  CHECK(verdict_on("english", "B:W22,32:B1,2,3,4,5,6,7,13", "13-17") == "no mistake");
}

TEST_CASE("a sound opening has level scores and no mistakes") {
  const Review found =
      reviewed(after(start("english"), "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20"));
  CHECK(found.scores.size() == 9);
  for (const int score : found.scores) CHECK(std::abs(score) < 40);
  CHECK(found.mistakes.empty());
}

TEST_CASE("scores are the first mover's, and the last is the game's result") {
  const Review lost = reviewed(after(set_up("english", "B:W27:B10"), "10-15 27-23 15-19 23x16"));
  REQUIRE(lost.scores.size() == 5);
  CHECK(std::abs(lost.scores.front()) < 40);
  for (const int score : std::span(lost.scores).subspan(1)) CHECK(score <= -decisive_score);

  const Game drawn = after(set_up("international", "B:WK47:BK4,1,6,11,16"),
                           "4-9 47-42 9-4 42-47 4-9 47-42 9-4 42-47");
  CHECK(reviewed(drawn).scores.back() == 0);
  CHECK(reviewed(set_up("english", "B:W32:B28")).scores.at(0) <= -decisive_score);
}

TEST_CASE("progress counts every position once, and a stopped review is empty") {
  const Game game = after(start("pool"), "11-15 23-19");
  std::vector<std::size_t> told;
  review(game, never, [&](std::size_t done) { told.push_back(done); });
  CHECK(told == std::vector<std::size_t>{1, 2, 3});

  int asked = 0;
  CHECK(review(game, [&] { return ++asked == 50; }, [](std::size_t) {}).scores.empty());
  CHECK(asked == 50);
}

TEST_CASE("a review ends by itself in an explosive position") {
  for (const Composed& composed : explosive) {
    Game game = set_up(composed.variant, composed.fen);
    game.play(game.routes(0).back());
    CHECK(reviewed(game).scores.size() == 2);
  }
}

void check_true_of_its_line(Game game, const Mistake& mistake) {
  const Move played = game.played()[mistake.ply];
  while (game.played().size() > mistake.ply) game.take_back();
  CAPTURE(fen(game));
  CHECK(game.position().after(mistake.better.at(0)) != game.position().after(played));

  const Variant& variant = game.variant();
  const Game better = after(game, spelled(variant, mistake.better));
  const Game punished =
      after(game, write_move(variant, played) + " " + spelled(variant, mistake.punishment));
  const bool missed = name_of(mistake.lesson).starts_with("missed");
  const Game& shown = missed ? better : punished;
  const Side winner = missed ? game.position().turn() : other(game.position().turn());
  const auto lost = [&](Side side) {
    return game.position().count(side) - shown.position().count(side);
  };
  CHECK(mistake.takes == lost(other(winner)));
  CHECK(mistake.gives == lost(winner));
  CHECK((!better.must_jump() || better.verdict()));
  CHECK((!punished.must_jump() || punished.verdict()));

  if (name_of(mistake.lesson).ends_with("win")) {
    CHECK(shown.verdict().value().winner == winner);
  } else if (mistake.lesson == Lesson::allowed_crowning) {
    CHECK(shown.position().count_kings(winner) > 0);
    CHECK(std::ranges::any_of(mistake.punishment, &Move::crowns));
  } else if (mistake.lesson != Lesson::lost_ground) {
    CHECK(mistake.takes > mistake.gives);
    CHECK_FALSE(variant.no_move_wins);
    if (mistake.lesson == Lesson::allowed_shot) CHECK(mistake.gives > 0);
  }
}

TEST_CASE("random play in any variant has a few mistakes, in order, each true of its line") {
  std::mt19937_64 random(1);
  std::size_t mistakes = 0;
  for (int round = 0; round < (slow_checks_wanted() ? 10 : 1); ++round) {
    for (const Variant* variant : variants()) {
      const Position position = scatter(*variant, {.men = 6}, {.men = 6}, random);
      const Game game = play_at_random(Game(*variant, position), 10, random);
      const Review found = reviewed(game);
      CHECK(found.mistakes.size() <= 5);
      CHECK(std::ranges::is_sorted(found.mistakes, {}, &Mistake::ply));
      for (const Mistake& mistake : found.mistakes) check_true_of_its_line(game, mistake);
      mistakes += found.mistakes.size();
    }
  }
  CHECK(mistakes >= 8);
}

/// The mistake at `ply`, having checked all that the review says of the game.
Mistake mistake_at(const Game& game, std::size_t ply) {
  const Review found = reviewed(game);
  for (const Mistake& mistake : found.mistakes) check_true_of_its_line(game, mistake);
  const auto mistake = std::ranges::find(found.mistakes, ply, &Mistake::ply);
  REQUIRE(mistake != found.mistakes.end());
  return *mistake;
}

TEST_CASE("the move that loses a game is found, though its player was a man down already") {
  const Game game = after(
      start("english"),
      "11-15 22-18 15x22 25x18 9-13 18-15 10x19 24x15 7-10 27-24 10x19 23x16 12x19 24x15 6-9 21-17 "
      "13x22 26x17 1-6 32-27 9-13 30-25 13x22 25x18 6-9 28-24 3-7 27-23 2-6 24-20 7-10 31-26 10x19 "
      "23x16 6-10 26-23 9-13 16-12 8-11 23-19 13-17 19-16 5-9 16x7 10-14 18-15 17-22 7-2 14-17 "
      "15-11 22-26 2-6 9-14 6-9 14-18 9-14 17-22 14x23x30 22-25 30x21 4-8 12x3");
  CHECK(write_move(game.variant(), mistake_at(game, 42).better.front()) == "10-15");
}

TEST_CASE("a worse move is not called better, nor are pieces counted in mid-exchange") {
  const Game game = after(
      start("english"),
      "9-13 22-17 13x22 26x17 5-9 17-13 1-5 25-22 9-14 23-18 14x23 27x18 10-15 24-19 15x24 28x19 "
      "11-16 31-26 16x23 26x19 8-11 22-17 5-9 17-14 4-8 14x5 11-16 5-1 16x23 1x10 7x14 18x9 23-26 "
      "30x23 12-16 9-5 2-6 5-1 6-10 23-18 16-20 1-6 10-15 18x11x4 3-7 13-9 7-11 4-8 11-16 21-17 "
      "20-24 6-10 24-28 10-15 16-20 9-5 20-24 5-1 24-27 32x23");
  for (const Mistake& mistake : reviewed(game).mistakes) {
    CHECK((mistake.ply != 16 || write_move(game.variant(), mistake.better.front()) != "6-10"));
  }
  const Mistake second = mistake_at(game, 22);
  CHECK(second.takes - second.gives == 1);
}

TEST_CASE("a lost game names its loser's costliest move, and any other game names none") {
  std::mt19937_64 random(1);
  for (const char* id : {"english", "giveaway", "casual"}) {
    Game game(variant(id), scatter(variant(id), {.men = 4}, {.men = 4}, random));
    while (!game.verdict()) {
      const Level level = game.played().size() % 2 == 0 ? Level::easy : Level::hard;
      game.play(choose(game, level, random(), never).move);
    }
    const Review found = reviewed(game);
    const Side loser = other(game.verdict()->winner.value());
    const auto is_losers = [&](const Mistake& one) {
      return (one.ply % 2 == 0) == (game.start().turn() == loser);
    };
    const auto decisive = std::ranges::find(found.mistakes, found.decisive.value(), &Mistake::ply);
    REQUIRE(decisive != found.mistakes.end());
    CHECK(is_losers(*decisive));
    for (const Mistake& mistake : found.mistakes) {
      check_true_of_its_line(game, mistake);
      if (is_losers(mistake)) CHECK(mistake.cost <= decisive->cost);
    }
  }
  CHECK_FALSE(reviewed(after(set_up("english", "B:W22,32:B7,13"), "13-17 22x13")).decisive);
}

TEST_CASE("a game that was lost from the start names the move that hastened its end") {
  const Review found = reviewed(after(set_up("english", "B:WK23,K27,K32:B14"), "14-18 23x14"));
  CHECK(found.decisive == 0);
  CHECK(found.mistakes.at(0).lesson == Lesson::lost_piece);
}

TEST_CASE("a game that was given up names the costliest move of the side that fell behind") {
  const Game man_down = set_up("english", "B:W21,22,25,26,27,28,30,31,32:B1,2,3,6,7,8,11,13");
  const Review found = reviewed(after(man_down, "13-17"));
  CHECK(found.mistakes.size() == 1);
  CHECK_FALSE(found.decisive);
}

TEST_CASE("a repetition that the rules allow is no escape for the side that is behind") {
  const Review found =
      reviewed(after(set_up("english", "B:WK29,K30,K31,K32:BK1"), "1-5 32-28 5-1 28-32 1-5"));
  for (const int score : found.scores) CHECK(score < -200);
  CHECK(found.mistakes.empty());
}

TEST_CASE("a game is reviewed the same way each time") {
  std::mt19937_64 random(1);
  const Game game = play_at_random(start("russian"), 10, random);
  CHECK(reviewed(game).scores == reviewed(game).scores);
}

}  // namespace
}  // namespace crownhead::engine::testing
