#include "site.hpp"

namespace crownhead::lobby::test {
namespace {

struct Timed : Friends {
  Timed() : Friends(Json{{"seconds", 100}}) {}

  int anns_time() { return ann.open(game)["clock"]["ms"][0]; }
  std::string stored_status() const { return site.disk.sql("SELECT status FROM games").at(0); }
};

}  // namespace

TEST_CASE_FIXTURE(Timed, "a flag falls at its very millisecond") {
  site.pass(250ms);
  ann.move();
  site.pass(99'999ms);
  CHECK(ann.state["status"] == "playing");
  site.pass(1ms);
  CHECK(ann.state["result"] == Json{{"winner", 1}, {"reason", "time"}});
  CHECK(ann.state["clock"]["ms"] == Json{99'750, 0});
}

TEST_CASE_FIXTURE(Timed, "a move that beats the flag counts, though it is stored after it") {
  site.pass(99'999ms);
  site.writes({.before = 20ms});
  ann.send(ann.first_move());
  site.pass(1s);
  CHECK(bob.state["status"] == "playing");
  CHECK(bob.state["clock"]["ms"][0] == 1);
}

TEST_CASE_FIXTURE(Timed, "a move that comes before the alarm but after the flag loses") {
  site.pass(99'999ms);
  const Json move = ann.first_move();
  site.timeline.freeze(1ms);
  CHECK(ann.ask(move)["code"] == "not-playing");
  CHECK(bob.state["result"]["reason"] == "time");
}

TEST_CASE_FIXTURE(Timed, "a flag falls on time though nobody is there and the room was dropped") {
  ann.hang_up();
  bob.hang_up();
  site.pass(90s);
  CHECK(site.node->lobby.statistics().rooms == 0);
  site.pass(9999ms);
  CHECK(stored_status() == "playing");
  site.pass(1ms);
  CHECK(stored_status() == "over");
}

TEST_CASE_FIXTURE(Timed, "a move is credited the round trip that its connection measured") {
  ann.client->lag = 80ms;
  site.pass(1s);
  CHECK(ann.move()["clock"]["ms"][0] == 99'080);
}

TEST_CASE_FIXTURE(Timed, "time when the server was down is charged to nobody") {
  site.pass(10'400ms);
  site.restart(24h);
  ann.reconnect();
  CHECK(anns_time() == 90'000);
}

TEST_CASE_FIXTURE(Timed, "a clean stop waits for the writes under way and saves the very time") {
  site.pass(10'400ms);
  site.writes({.before = 100ms});
  ann.send(ann.first_move());
  bool stopped = false;
  site.node->lobby.stop([&] { stopped = true; });
  site.pass(199ms);
  CHECK(!stopped);
  CHECK(bob.state["step"] == 3);
  site.pass(5s);
  CHECK(stopped);
  site.restart(1h);
  ann.reconnect();
  CHECK(ann.open(game)["clock"]["ms"] == Json{89'600, 100'000});
}

TEST_CASE_FIXTURE(Timed, "clocks stand while the store fails, and run on when it is back") {
  site.pass(10s);
  site.writes({Fate::fails});
  site.pass(1h);
  CHECK(bob.state["clock"] ==
        Json{{"ms", {89'000, 100'000}}, {"running", nullptr}, {"increment", 0}});
  site.writes({});
  site.pass(3s);
  CHECK(bob.state["clock"]["running"] == 1);
  CHECK(anns_time() == 87'000);
}

TEST_CASE_FIXTURE(Timed, "a write that hangs costs the player two seconds at most") {
  site.writes({.before = 10min});
  site.pass(5min);
  CHECK(anns_time() == 98'000);
  CHECK(!site.node->lobby.healthy());
}

TEST_CASE_FIXTURE(Timed, "a process that is frozen costs the player two seconds at most") {
  site.timeline.freeze(1h);
  CHECK(anns_time() == 98'000);
}

TEST_CASE_FIXTURE(Timed, "the one who stayed is told how long until they may claim") {
  ann.hang_up();
  CHECK(bob.state["claimInMs"] == 60'000);
  site.pass(59s);
  CHECK(bob.act("claim")["code"] == "not-allowed");
  CHECK(bob.open(game)["claimInMs"] == 1000);
  site.pass(1s);

  SUBCASE("a claim that comes before the return wins") {
    site.writes({.before = 10ms});
    bob.send({{"type", "claim"}, {"game", game}});
    ann.reconnect();
    ann.send({{"type", "open"}, {"game", game}});
    site.pass(1s);
    CHECK(ann.state["result"] == Json{{"winner", 2}, {"reason", "abandoned"}});
  }
  SUBCASE("a return that comes before the claim saves the game") {
    ann.reconnect();
    ann.open(game);
    CHECK(!bob.state.contains("claimInMs"));
    CHECK(bob.act("claim")["code"] == "not-allowed");
  }
}

TEST_CASE_FIXTURE(Timed, "after a restart the grace time starts afresh") {
  ann.hang_up();
  site.pass(50s);
  site.restart();
  bob.reconnect();
  CHECK(bob.open(game)["claimInMs"] == 60'000);
}

TEST_CASE_FIXTURE(Friends, "while no clock runs, an idle server writes nothing") {
  int writes = 0;
  site.node->store.next_write = [&] { return ++writes, Fate{}; };
  site.pass(5min);
  CHECK(writes == 0);
}

TEST_CASE("more flags than one page of the sweep all fall after a restart") {
  Site site{{.per_client = false}};
  Tab ann{site};
  for (int game = 0; game < 300; ++game) {
    ann.create("same-screen", {{"clock", {{"seconds", 1}}}});
    ann.move();
    ann.move();
  }
  site.restart();
  site.pass(1s);
  ann.reconnect();
  CHECK(ann.ask({{"type", "games"}, {"status", "unfinished"}})["games"].empty());
}

}  // namespace crownhead::lobby::test
