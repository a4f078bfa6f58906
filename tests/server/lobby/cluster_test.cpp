#include "nodes.hpp"

namespace crownhead::lobby::test {

TEST_CASE_FIXTURE(Nodes, "moves, offers and phrases reach the other nodes at once") {
  eve.open(begin());
  ann.move();
  CHECK(bob.state["step"] == 1);
  bob.act("offer", {{"what", "draw"}});
  CHECK(ann.state["offer"]["by"] == 2);
  ann.act("say", {{"phrase", "oops"}});
  CHECK(eve.inbox.back() == bob.inbox.back());
  CHECK(eve.inbox.back()["phrase"] == "oops");
  CHECK(ann.act("accept", {{"what", "draw"}})["status"] == "over");
  CHECK(eve.state["result"]["reason"] == "agreed");
}

TEST_CASE_FIXTURE(Nodes, "a move whose notice is lost arrives within a second") {
  begin();
  lose_notices();
  ann.move();
  CHECK(bob.state["step"] == 0);
  site.pass(1s);
  CHECK(bob.state["step"] == 1);
}

TEST_CASE_FIXTURE(Nodes, "more games in which nothing happens cost a node no more reads") {
  const auto reads_in_a_while = [this] {
    site.pass(1s);
    int reads = 0;
    bobs->store.next_read = [&] {
      ++reads;
      return Fate{};
    };
    site.pass(10s);
    bobs->store.next_read = [] { return Fate{}; };
    return reads;
  };
  begin();
  const int with_one = reads_in_a_while();
  begin();
  begin();
  CHECK(reads_in_a_while() == with_one);
}

TEST_CASE_FIXTURE(Nodes, "a node that is behind shows and refuses nothing by what it remembers") {
  const Json game = begin();
  lose_notices();
  ann.move();
  SUBCASE("open") {
    CHECK(bob.open(game)["step"] == 1);
  }
  SUBCASE("a move that answers what another node showed") {
    Tab other_tab{site, bob.token};
    other_tab.open(game);
    CHECK(bob.ask(other_tab.first_move())["step"] == 2);
  }
}

TEST_CASE_FIXTURE(Nodes, "the first state tells who has the game open on other nodes") {
  const Json game = begin();
  CHECK(bob.state["present"] == Json{true, true});
  ann.hang_up();
  CHECK(eve.open(game)["present"] == Json{false, true});
  CHECK(bob.state["present"] == Json{false, true});
  site.pass(30s);
  CHECK(eve.state["present"] == Json{false, true});
  CHECK(bob.state["watchers"] == 1);
}

TEST_CASE_FIXTURE(Nodes,
                  "the players of a dead node come to be absent, and can then lose by claim") {
  begin({{"seconds", 600}});
  site.node.reset();
  site.pass(11s);
  CHECK(bob.state["present"] == Json{false, true});
  CHECK(bob.act("claim")["code"] == "not-allowed");
  site.pass(60s);
  CHECK(bob.act("claim")["result"]["reason"] == "abandoned");
}

TEST_CASE_FIXTURE(Nodes, "nobody is absent while any node is off the bus, and grace starts again") {
  begin({{"seconds", 600}});
  site.node->bus->set_connected(false);
  site.pass(2min);
  CHECK(bob.state["present"] == Json{true, true});
  ann.hang_up();
  site.pass(2min);
  CHECK(bob.act("claim")["code"] == "not-allowed");
  set_bus(true);
  site.pass(6s);
  CHECK(bob.state["present"] == Json{false, true});
  CHECK(bob.state["claimInMs"] == 60'000);
}

TEST_CASE_FIXTURE(Nodes, "a seat is handed over across nodes") {
  eve.open(begin());
  CHECK(eve.act("ask-seat", {{"seat", 1}})["code"] == "not-allowed");
  ann.hang_up();
  eve.act("ask-seat", {{"seat", 1}});
  bob.act("answer-seat", {{"request", bob.state["seatRequest"]["number"]}, {"allow", true}});
  CHECK(eve.state["seat"] == 1);
  CHECK(bob.state["present"] == Json{true, true});
}

TEST_CASE_FIXTURE(Nodes, "a rematch opens on both players' nodes, and neither seems to have left") {
  const Json old = begin();
  ann.act("resign");
  ann.act("offer", {{"what", "rematch"}});
  const Json next = bob.act("accept", {{"what", "rematch"}})["next"];
  site.pass(5s);
  for (const Tab* tab : {&ann, &bob}) {
    CHECK(tab->state["game"] == next);
    for (const Json& message : tab->inbox) {
      if (message.value("game", Json{}) == next) CHECK(message["present"] == Json{true, true});
    }
  }
}

TEST_CASE_FIXTURE(Nodes, "a flag falls once, and on time, though every node notices") {
  const Json game = begin({{"seconds", 10}});
  eve.open(game);
  site.pass(9900ms);
  CHECK(ann.state["status"] == "playing");
  site.pass(100ms);
  for (const Tab* tab : {&ann, &bob, &eve}) CHECK(tab->state["result"]["reason"] == "time");
  CHECK(site.disk.load(game).size() == 5);
}

TEST_CASE_FIXTURE(Nodes, "the computer thinks on one node, and on another if that dies") {
  site.node->searcher.next_search = [] { return 3s; };
  const Json game = ann.create("computer", {{"level", "easy"}})["game"];
  int searches_elsewhere = 0;
  bobs->searcher.next_search = eves->searcher.next_search = [&] {
    ++searches_elsewhere;
    return 0s;
  };
  SUBCASE("with a watcher") {
    bob.open(game);
  }
  SUBCASE("with nobody there") {}
  ann.move();
  site.pass(3s);
  CHECK(ann.state["step"] == 2);
  CHECK(searches_elsewhere == 0);
  ann.move();
  site.node.reset();
  site.pass(4s);
  CHECK(site.disk.load(game).size() == 5);
  CHECK(eve.open(game)["step"] == 4);
}

TEST_CASE_FIXTURE(Nodes, "without the store, moves are refused and clocks stand") {
  const Json game = begin({{"seconds", 60}});
  set_store({Fate::fails});
  site.pass(10min);
  CHECK(ann.move()["code"] == "unavailable");
  CHECK(bob.state["clock"]["running"].is_null());
  CHECK_FALSE(bobs->lobby.healthy());
  set_store({});
  CHECK(ann.move()["clock"]["ms"][0] >= 58'000);
  site.pass(2s);
  CHECK(bob.state["clock"]["running"] == 2);
}

TEST_CASE_FIXTURE(Nodes, "a node that was cut off learns the time before it takes a move") {
  const Json game = begin({{"seconds", 60}});
  site.writes({Fate::fails});
  site.pass(20s);
  site.writes({});
  CHECK(ann.move()["clock"]["ms"][0] == 40'000);
  CHECK(bob.open(game)["clock"]["ms"][1] == 60'000);
}

TEST_CASE_FIXTURE(Nodes, "a node is stranded only if it alone is without the store") {
  int calls = 0;
  site.node->lobby.when_stranded([&] { ++calls; });
  set_store({Fate::fails});
  site.pass(1min);
  set_store({});
  site.pass(1min);
  CHECK(calls == 0);
  site.writes({Fate::fails});
  site.pass(5s);
  CHECK(calls == 1);
}

TEST_CASE_FIXTURE(Nodes, "a node changes nothing in a game with an event that it does not know") {
  const Json game = begin({{"seconds", 5}});
  auto events = site.disk.load(game);
  events.emplace_back(R"({"v":1,"tag":"from-a-later-release","at":0})");
  site.disk.overwrite(game, events);
  CHECK(ann.move()["code"] == "unavailable");
  CHECK(eve.open(game)["code"] == "unavailable");
  site.pass(1min);
  CHECK(bob.inbox.back()["code"] == "unavailable");
  CHECK(site.disk.load(game).size() == 5);
}

TEST_CASE_FIXTURE(Nodes, "a link to another device works whatever the nodes' dates") {
  const Json game = begin();
  site.node->clock.skew = -24h;
  eves->clock.skew = 24h;
  Tab eves_other_tab{site, eve.token};
  eves_other_tab.open(game);
  const Json secret = ann.ask({{"type", "transfer"}})["secret"];
  CHECK(eve.ask({{"type", "redeem"}, {"secret", secret}})["type"] == "redeemed");
  CHECK(eves_other_tab.state["seat"] == 1);
}

TEST_CASE_FIXTURE(Nodes, "a forgotten token is signed out everywhere, at the latest with the bus") {
  Tab other_tab{site, bob.token};
  set_bus(false);
  bob.ask({{"type", "forget"}});
  site.pass(1min);
  set_bus(true);
  site.pass(6s);
  CHECK(other_tab.news() == News{"forgotten"});
}

TEST_CASE_FIXTURE(Nodes, "a game that one node expires is closed on the others") {
  const Json game = ann.create("friend")["game"];
  site.disk.overwrite(game, {});
  site.pass(1s);
  CHECK(ann.inbox.back()["code"] == "no-such-game");
}

TEST_CASE_FIXTURE(Nodes, "notices that make no sense change nothing") {
  const Json game = begin();
  for (const char* notice : {"", "7", "7 dance", "7 here x", "7 said 3 oops", "7 said 1 boo",
                             "7 here 999 0 0 0 0 0", "7 token nobody"}) {
    eves->bus->publish(game, notice);
  }
  site.pass(1s);
  CHECK(ann.news().empty());
}

}  // namespace crownhead::lobby::test
