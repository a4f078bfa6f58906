#include <algorithm>

#include "engine/notation.hpp"
#include "site.hpp"

namespace crownhead::lobby::test {
namespace {

/// Black can step aside, or in front of White's last man and lose.
constexpr const char* last_men = "B:W23:B14";

Json line(Json moves) {
  return {{"type", "review"}, {"fen", last_men}, {"moves", std::move(moves)}};
}

Json blunder() {
  return line(Json::array({"14-18", "23x14"}));
}

std::string first_explosive_route() {
  const engine::Variant& turkish = *engine::find_variant("turkish");
  const engine::Game game{turkish, engine::read_fen(turkish, explosive_fen)};
  return engine::write_move(turkish, game.routes(0).front());
}

struct Pupil {
  Site site;
  Tab ann{site};
};

}  // namespace

TEST_CASE_FIXTURE(Pupil, "a hint gives the best move and the careless ones, in the player's view") {
  ann.create("computer", {{"fen", last_men}});
  const Json hint = ann.act("hint", {{"step", 0}});
  CHECK(hint["step"] == 0);
  CHECK(hint["move"]["path"] == Json{37, 30});
  CHECK(hint["careless"] == R"([{"path": [37, 28], "takes": []}])"_json);
  CHECK(ann.act("hint", {{"step", 1}})["code"] == "stale");
  CHECK(Tab{site}.ask({{"type", "hint"}, {"game", hint["game"]}})["code"] == "not-seated");
  site.node->scheduler.wait.reset();
  CHECK(ann.act("hint")["code"] == "unavailable");
}

TEST_CASE_FIXTURE(Pupil,
                  "a game between two people gets no hint, and a review only once it is over") {
  Tab bob{site};
  const Json game = ann.create("friend", {{"fen", last_men}})["game"];
  CHECK(ann.act("review")["code"] == "not-allowed");
  bob.join(game);
  CHECK(ann.act("hint")["code"] == "not-allowed");
  CHECK(Tab{site}.ask({{"type", "review"}, {"game", game}})["code"] == "not-allowed");
  ann.act("move", {{"step", 0}, {"path", {37, 28}}});
  bob.move();
  CHECK(ann.act("hint")["code"] == "not-playing");

  CHECK(bob.act("review")["total"] == 3);
  const Json review = bob.inbox.back();
  CHECK(review["game"] == game);
  CHECK(review["scores"].size() == 3);
  CHECK(review["mistakes"][0]["ply"] == 0);
  CHECK(review["mistakes"][0]["fen"] == last_men);
  CHECK(review["mistakes"][0]["better"][0]["path"] == Json{26, 33});
}

TEST_CASE_FIXTURE(Pupil, "a review is made once, whoever asks and however often") {
  Tab bob{site};
  site.node->scheduler.wait = 1s;
  CHECK(ann.ask(blunder())["done"] == 0);
  CHECK(!bob.ask(blunder()).contains("scores"));
  site.pass(1s);
  CHECK(ann.inbox.back().contains("scores"));
  CHECK(bob.inbox.back() == ann.inbox.back());
  CHECK(Tab{site}.ask(blunder())["scores"] == ann.inbox.back()["scores"]);
  CHECK(site.node->scheduler.ran == 1);
}

TEST_CASE_FIXTURE(Pupil, "a connection follows only the review that it asked for last") {
  site.node->scheduler.wait = 1s;
  ann.ask(blunder());
  const Json key = ann.ask(line(Json::array()))["key"];
  ann.inbox.clear();
  site.pass(1s);
  REQUIRE(!ann.inbox.empty());
  for (const Json& message : ann.inbox) CHECK(message["key"] == key);
  CHECK(ann.ask(blunder())["done"] == 0);  // Nobody wanted it when its turn came.
}

TEST_CASE_FIXTURE(Pupil, "a review's progress goes to those who follow it, and to nobody else") {
  Tab bob{site};
  site.node->scheduler.wait = 1s;
  ann.ask({{"type", "review"}, {"moves", {"11-15", "22-18", "15x22", "25x18", "8-11"}}});
  bob.ask(blunder());
  ann.inbox.clear();
  bob.inbox.clear();
  site.pass(1s);
  const auto at_five = [](const Json& message) { return message.value("done", 0) == 5; };
  CHECK(std::ranges::count_if(ann.inbox, at_five) == 1);
  CHECK(std::ranges::none_of(bob.inbox, at_five));
}

TEST_CASE_FIXTURE(Pupil, "a review that is given up says so, and can be asked for again") {
  site.node->scheduler.wait.reset();
  ann.ask(blunder());
  CHECK(ann.inbox.back()["code"] == "unavailable");
  site.node->scheduler.wait = 0s;
  ann.ask(blunder());
  CHECK(ann.inbox.back().contains("scores"));
}

TEST_CASE_FIXTURE(Pupil, "a line to review must be legal, and no longer than 600 plies") {
  CHECK(ann.ask(line(Json::array({"14-18", "23-19"})))["message"] == "`moves[1]` is not legal.");
  Json moves = Json::array();
  for (int ply = 0; ply < 601; ++ply)
    moves.push_back(std::array{"1-5", "32-28", "5-1", "28-32"}[ply % 4]);
  CHECK(ann.ask({{"type", "review"}, {"fen", "B:WK32:BK1"}, {"moves", moves}})["code"] ==
        "not-allowed");
}

TEST_CASE_FIXTURE(Pupil, "a review is given up when its last follower leaves, and not before") {
  Tab bob{site};
  site.node->scheduler.wait = 1s;
  ann.ask(blunder());
  bob.ask(blunder());
  ann.hang_up();
  SUBCASE("one stays") {
    site.pass(1s);
    CHECK(bob.inbox.back().contains("scores"));
  }
  SUBCASE("both leave") {
    bob.hang_up();
    site.pass(1s);
    CHECK(site.node->scheduler.ran == 0);
  }
}

TEST_CASE_FIXTURE(Pupil, "an address does not wait for a review that another began") {
  site.node->scheduler.wait = 1h;
  ann.ask(blunder());
  site.node->scheduler.wait = 0s;
  Tab bob{site, "", "next door"};
  bob.ask(blunder());
  CHECK(bob.inbox.back().contains("scores"));
}

TEST_CASE_FIXTURE(Pupil, "an explosive line is checked by a task, and yields to a later request") {
  const Json explosive{
      {"type", "review"}, {"variant", "turkish"}, {"fen", explosive_fen}, {"moves", {"c6-c7"}}};
  CHECK(ann.ask(explosive)["code"] == "illegal-move");
  CHECK(site.node->scheduler.ran == 1);

  site.node->scheduler.wait = 1s;
  Json legal = explosive;
  legal["moves"] = {first_explosive_route()};
  ann.send(legal);
  site.pass(500ms);
  const Json key = ann.ask(blunder())["key"];
  ann.inbox.clear();
  site.pass(5s);
  CHECK(ann.inbox.front()["done"] == 0);
  CHECK(ann.inbox.back()["key"] == key);
  CHECK(ann.inbox.back().contains("scores"));
}

}  // namespace crownhead::lobby::test
