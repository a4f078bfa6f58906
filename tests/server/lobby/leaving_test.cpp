// What must not outlive its reason: requests for a seat, and offers of a rematch.

#include "nodes.hpp"

namespace crownhead::lobby::test {
namespace {

/// Bob is away, and Eve has asked for his seat.
struct SeatAsked : Friends {
  SeatAsked() {
    bob.hang_up();
    eve.open(game);
    eve.act("ask-seat", {{"seat", 2}});
  }

  Json allow(const Json& request) {
    return ann.act("answer-seat", {{"request", request.at("number")}, {"allow", true}});
  }

  Tab eve{site};
};

/// Their game is over, and Ann has offered a rematch.
struct RematchOffered : Friends {
  RematchOffered() {
    ann.act("resign");
    ann.act("offer", {{"what", "rematch"}});
  }

  Json accept() { return bob.ask({{"type", "accept"}, {"game", game}, {"what", "rematch"}}); }
};

}  // namespace

TEST_CASE_FIXTURE(SeatAsked, "a request for a seat that has ended never comes back") {
  const Json request = ann.state.at("seatRequest");
  SUBCASE("the seat's player returned") {
    bob.reconnect();
    CHECK(!bob.open(game).contains("seatRequest"));
    bob.hang_up();
  }
  SUBCASE("the asker left") {
    eve.hang_up();
    site.pass(0s);
    CHECK(!ann.state.contains("seatRequest"));
    eve.reconnect();
    eve.open(game);
  }
  SUBCASE("the server restarted") {
    site.restart();
    ann.reconnect();
    eve.reconnect();
    eve.open(game);
  }
  CHECK(!ann.open(game).contains("seatRequest"));
  CHECK(allow(request)["code"] == "not-allowed");

  Tab bobs_new_browser{site};
  bobs_new_browser.open(game);
  allow(bobs_new_browser.act("ask-seat", {{"seat", 2}}).at("seatRequest"));
  CHECK(bobs_new_browser.state["seat"] == 2);
  CHECK(eve.state["seat"].is_null());
}

TEST_CASE_FIXTURE(SeatAsked, "the asker and the host see one code, which is that asker's own") {
  const Json code = eve.state.at("seatRequest").at("code");
  CHECK(code.get<std::string>().size() == 4);
  CHECK(ann.state["seatRequest"]["code"] == code);
  Tab dan{site};
  CHECK(!dan.open(game).at("seatRequest").contains("code"));

  eve.reconnect();
  CHECK(eve.act("ask-seat", {{"seat", 2}})["seatRequest"]["code"] == code);
  eve.hang_up();
  CHECK(dan.act("ask-seat", {{"seat", 2}}).at("seatRequest").at("code") != code);
}

TEST_CASE_FIXTURE(SeatAsked, "both browsers keep a game that was handed over and has ended") {
  allow(ann.state.at("seatRequest"));
  bob.reconnect();
  CHECK(bob.open(game)["reclaim"] == 2);
  ann.act("resign");
  CHECK(!bob.state.contains("reclaim"));
  bob.act("reclaim-seat");
  for (Tab* tab : {&bob, &eve}) {
    CHECK(tab->state["seat"] == 2);
    CHECK(tab->state["result"]["winner"] == 2);
    CHECK(tab->ask({{"type", "games"}})["games"][0]["seat"] == 2);
  }

  ann.act("offer", {{"what", "rematch"}});
  const Json next = bob.act("accept", {{"what", "rematch"}}).at("next");
  CHECK(bob.state["game"] == next);
  CHECK(eve.state["game"] == game);
}

TEST_CASE_FIXTURE(Nodes, "a request for a seat ends when its asker leaves another node") {
  eve.open(begin());
  ann.hang_up();
  eve.act("ask-seat", {{"seat", 1}});
  site.pass(30s);
  CHECK(bob.state["seatRequest"]["code"] == eve.state.at("seatRequest").at("code"));
  eve.hang_up();
  site.pass(0s);
  CHECK(!bob.state.contains("seatRequest"));
}

TEST_CASE_FIXTURE(RematchOffered, "moving on withdraws an offer of a rematch") {
  SUBCASE("to a Quick match, having closed the game") {
    ann.send({{"type", "close"}, {"game", game}});
    ann.queue();
  }
  SUBCASE("to the computer, in another tab") {
    Tab{site, ann.token}.create("computer");
  }
  SUBCASE("to another friend, after a reload") {
    ann.reconnect();
    ann.open(game);
    ann.join(Tab{site}.create("friend")["game"]);
  }
  CHECK(!bob.state.contains("offer"));
  CHECK(accept()["code"] == "not-allowed");
}

TEST_CASE_FIXTURE(RematchOffered, "an offer stands when it is the other player who moves on") {
  bob.create("computer");
  CHECK(accept().contains("next"));
}

TEST_CASE_FIXTURE(RematchOffered, "a rematch is announced to the tabs that are not shown it") {
  ann.reconnect();
  bob.news();
  const Json next = accept().at("next");
  CHECK(ann.news() == News{"started"});
  CHECK(ann.inbox.back()["game"] == next);
  CHECK(bob.news() == News{"state", "state"});
}

TEST_CASE_FIXTURE(Nodes, "a friend's arrival is announced to the host's tabs on any node") {
  Tab other_tab{site, ann.token};
  other_tab.reconnect(eves);
  const Json game = begin();
  CHECK(other_tab.inbox.back() == Json{{"type", "started"}, {"game", game}});
  CHECK(eve.news().empty());
}

TEST_CASE_FIXTURE(Friends, "the players alone are shown that a game can still be called off") {
  CHECK(!Tab{site}.open(game).contains("canAbort"));
  CHECK(ann.move()["canAbort"] == true);
  CHECK(!bob.move().contains("canAbort"));
  CHECK(ann.act("abort")["code"] == "not-allowed");
}

}  // namespace crownhead::lobby::test
