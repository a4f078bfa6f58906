// What friends need who play over days: who moves first, the score, and phrases that wait.

#include <set>

#include "site.hpp"

namespace crownhead::lobby::test {

TEST_CASE("a creator who takes seat 2 leaves the first move to their friend") {
  Site site;
  Tab ann{site};
  Tab bob{site};
  const Json waiting = ann.create("friend", {{"seat", 2}});
  CHECK(waiting["status"] == "waiting");
  CHECK(waiting["emptySeat"] == 1);
  CHECK(waiting["present"] == Json{false, true});
  site.restart();
  ann.reconnect();
  bob.reconnect();
  CHECK(ann.join(waiting["game"])["status"] == "waiting");
  CHECK(bob.join(waiting["game"])["seat"] == 1);
  CHECK(bob.move()["step"] == 1);
  CHECK(ann.state["seat"] == 2);
  CHECK(ann.ask({{"type", "games"}})["games"][0]["seat"] == 2);
}

TEST_CASE("the computer opens against a creator in seat 2, in a rematch too") {
  Site site;
  Tab ann{site};
  CHECK(ann.create("computer", {{"seat", 2}})["present"] == Json{true, true});
  CHECK(ann.state["ply"] == 1);
  CHECK(ann.act("offer", {{"what", "takeback"}})["code"] == "not-allowed");
  ann.move();
  CHECK(ann.act("offer", {{"what", "takeback"}})["ply"] == 1);
  CHECK(ann.act("resign")["result"]["winner"] == 1);
  ann.act("offer", {{"what", "rematch"}});
  CHECK(ann.state["seat"] == 2);
  CHECK(ann.state["ply"] == 1);
  CHECK(ann.state["score"] == Json{2, 0});
}

TEST_CASE("a seat by lot is either, and one screen is always seat 1") {
  Site site;
  Tab ann{site};
  std::set<int> seats;
  for (int game = 0; game < 20; ++game) {
    seats.insert(ann.create("friend", {{"seat", "random"}})["seat"].get<int>());
  }
  CHECK(seats == std::set{1, 2});
  CHECK(ann.create("same-screen", {{"seat", 2}})["seat"] == 1);
  CHECK(ann.create("friend", {{"seat", 3}})["code"] == "bad-message");
}

TEST_CASE_FIXTURE(Friends, "a run of rematches keeps its score, which follows the players") {
  const auto rematch = [&] {
    ann.act("offer", {{"what", "rematch"}});
    bob.act("accept", {{"what", "rematch"}});
  };
  CHECK(!bob.act("resign").contains("score"));
  rematch();
  CHECK(ann.state["seat"] == 2);
  CHECK(ann.state["score"] == Json{0, 2});
  ann.act("offer", {{"what", "draw"}});
  CHECK(bob.act("accept", {{"what", "draw"}})["score"] == Json{1, 3});
  rematch();
  CHECK(ann.act("abort")["score"] == Json{3, 1});
  rematch();
  site.restart();
  ann.reconnect();
  CHECK(ann.act("open")["score"] == Json{1, 3});
}

TEST_CASE_FIXTURE(Friends, "phrases said to someone who is away wait for them until they move") {
  ann.move();
  ann.act("say", {{"phrase", "hello"}});
  SUBCASE("with the game closed") {
    bob.hang_up();
  }
  SUBCASE("with the game open, and out of view") {
    bob.send({{"type", "look"}, {"game", game}, {"inView", false}});
  }
  for (const char* phrase : {"oops", "oops", "good-luck", "thanks", "nice-move"}) {
    CHECK(ann.act("say", {{"phrase", phrase}})["type"] == "said");
  }
  CHECK(!ann.state.contains("missed"));
  site.restart();
  bob.reconnect();
  CHECK(!Tab{site}.open(game).contains("missed"));
  CHECK(bob.open(game)["missed"] == Json{"oops", "good-luck", "thanks"});
  CHECK(!bob.move().contains("missed"));
}

}  // namespace crownhead::lobby::test
