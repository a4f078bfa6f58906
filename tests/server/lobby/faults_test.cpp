#include "site.hpp"

namespace crownhead::lobby::test {

TEST_CASE_FIXTURE(Friends, "a move is shown to nobody until it is stored") {
  site.writes({.before = 100ms});
  ann.send(ann.first_move());
  ann.send({{"type", "ping"}});
  site.pass(99ms);
  CHECK(ann.news().empty());
  CHECK(bob.news().empty());
  site.pass(1ms);
  CHECK(ann.news() == News{"state", "pong"});
  CHECK(bob.news() == News{"state"});
}

TEST_CASE_FIXTURE(Friends, "a move is played though its sender hangs up at once") {
  site.writes({.before = 100ms});
  ann.send(ann.first_move());
  ann.hang_up();
  site.pass(100ms);
  CHECK(bob.state["step"] == 1);
  CHECK(bob.state["present"] == Json{false, true});
}

TEST_CASE_FIXTURE(Friends, "a move that cannot be stored is refused, and play resumes by itself") {
  site.writes({Fate::fails});
  CHECK(ann.move()["code"] == "unavailable");
  CHECK(ann.create("friend")["code"] == "unavailable");
  CHECK(bob.news().empty());
  CHECK(!site.node->lobby.healthy());
  site.writes({});
  site.pass(1s);
  CHECK(site.node->lobby.healthy());
  CHECK(site.node->monitor.writability == std::vector{false, true});
  CHECK(ann.move()["step"] == 1);
}

TEST_CASE_FIXTURE(Friends, "a write that succeeds without saying so is neither lost nor doubled") {
  site.writes({Fate::works_unsaid});
  CHECK(ann.move()["step"] == 1);
  CHECK(bob.state["step"] == 1);
  CHECK(site.disk.load(game).size() == 3);
}

TEST_CASE_FIXTURE(Friends, "a write left in doubt is shown once the store can be read") {
  site.writes({Fate::works_unsaid});
  site.reads({Fate::fails});
  CHECK(ann.move()["code"] == "unavailable");
  CHECK(bob.open(game)["code"] == "unavailable");
  site.writes({});
  site.reads({});
  site.pass(2s);
  CHECK(bob.state["step"] == 1);
}

TEST_CASE_FIXTURE(Friends, "after a crash the moves and the seats are as they were") {
  const Json before = ann.move();
  site.restart();
  bob.reconnect();
  CHECK(bob.open(game)["seat"] == 2);
  CHECK(bob.state["fen"] == before["fen"]);
  CHECK(bob.state["rev"] == before["rev"]);
}

TEST_CASE("the computer makes the move that it owes") {
  Site site;
  Tab ann{site};
  const Json game = ann.create("computer")["game"];
  SUBCASE("after a crash, though nobody opens the game") {
    site.node->searcher.next_search = [] { return 1h; };
    ann.move();
    site.restart();
  }
  SUBCASE("after a search that was refused") {
    site.node->searcher.refuses = true;
    ann.move();
    site.node->searcher.refuses = false;
  }
  SUBCASE("once fewer searches are waiting") {
    site.node->searcher.next_search = [] { return std::nullopt; };
    ann.move();
    site.node->searcher.next_search = [] { return 0ms; };
  }
  SUBCASE("once the store is back, without searching again and again meanwhile") {
    int searches = 0;
    site.node->searcher.next_search = [&] { return ++searches, 10ms; };
    ann.move();
    site.writes({Fate::fails});
    site.pass(1min);
    CHECK(searches == 1);
    site.node->searcher.next_search = [] { return 0ms; };
    site.writes({});
  }
  site.pass(2s);
  CHECK(site.disk.load(game).size() == 3);
}

TEST_CASE("a game whose flag cannot be stored can be looked at but not played") {
  Friends friends{{{"seconds", 1.5}}};
  auto& [site, ann, bob, game] = friends;
  site.pass(1400ms);
  site.writes({Fate::fails});
  site.pass(10s);
  CHECK(ann.open(game)["status"] == "playing");
  CHECK(ann.move()["code"] == "unavailable");
  site.writes({});
  site.pass(2s);
  CHECK(ann.state["result"]["reason"] == "time");
}

TEST_CASE_FIXTURE(Friends, "one unreadable game takes no other down, and is left as it is") {
  site.disk.overwrite(game, {site.disk.load(game).front(), "{\"v\":"});
  site.disk.sql("UPDATE main.games SET card = '?'");
  const Json sound = ann.create("same-screen")["game"];
  site.restart();
  ann.reconnect();
  CHECK(ann.open(game)["code"] == "unavailable");
  CHECK(ann.ask({{"type", "resign"}, {"game", game}})["code"] == "unavailable");
  CHECK(site.node->monitor.unreadable_games == std::vector<GameId>{game});
  CHECK(site.disk.load(game).size() == 2);
  CHECK(ann.open(sound)["status"] == "playing");
  CHECK(ann.ask({{"type", "games"}})["games"].size() == 1);
}

TEST_CASE("a stored game that is in play with no move left is ended, not searched") {
  Site site;
  Tab ann{site};
  const Json game = ann.create("computer", {{"fen", "B:W14:B9"}})["game"];
  ann.move();
  auto events = site.disk.load(game);
  events.pop_back();
  site.disk.overwrite(game, events);
  site.restart();
  ann.reconnect();
  CHECK(ann.open(game)["result"] == Json{{"winner", 1}, {"reason", "no-pieces"}});
}

TEST_CASE_FIXTURE(Friends, "a damaged game that loads but cannot go on is unavailable") {
  auto events = site.disk.load(game);
  events.emplace_back(R"({"v":1,"at":0,"tag":"offered","what":"takeback","by":1})");
  site.disk.overwrite(game, events);
  site.restart();
  bob.reconnect();
  CHECK(bob.act("accept", {{"what", "takeback"}})["code"] == "unavailable");
  CHECK(site.node->monitor.unreadable_games == std::vector<GameId>{game});
}

TEST_CASE_FIXTURE(Friends, "whatever needs a read that fails is unavailable") {
  site.reads({Fate::fails});
  CHECK(ann.ask({{"type", "games"}})["code"] == "unavailable");
  CHECK(ann.create("friend")["code"] == "unavailable");
  CHECK(ann.ask({{"type", "hello"}, {"protocol", 1}, {"token", ann.token}})["code"] ==
        "unavailable");
}

TEST_CASE_FIXTURE(Friends, "a change made elsewhere is taken in") {
  const auto elsewhere = site.another();
  ann.reconnect(elsewhere);
  SUBCASE("on a conflict, after which the request is decided again") {
    ann.act("resign");
    CHECK(bob.act("resign")["code"] == "not-playing");
    CHECK(bob.state["result"]["winner"] == 2);
  }
  SUBCASE("on a conflict that the store did not report") {
    ann.act("resign");
    site.writes({Fate::works_unsaid});
    CHECK(bob.act("resign")["code"] == "not-playing");
  }
}

}  // namespace crownhead::lobby::test
