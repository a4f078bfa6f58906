#include "site.hpp"

namespace crownhead::lobby::test {
namespace {

Json ping(Tab& tab) {
  return tab.ask({{"type", "ping"}});
}

}  // namespace

TEST_CASE("twenty messages a second are never refused") {
  Site site;
  Tab ann{site};
  for (int sent = 0; sent < 500; ++sent) {
    REQUIRE(ping(ann)["type"] == "pong");
    site.pass(50ms);
  }
}

TEST_CASE("a flood is refused and then dismissed, and its neighbour is not slowed") {
  Site site;
  Tab ann{site};
  Tab bob{site};
  for (int sent = 1; sent < 60; ++sent) REQUIRE(ping(ann)["type"] == "pong");
  CHECK(ann.ask({{"type", "nonsense"}})["code"] == "rate-limited");
  for (int sent = 1; sent < 1000; ++sent) ping(ann);
  CHECK(!ann.client->dismissed);
  ping(ann);
  CHECK(ann.client->dismissed);
  CHECK(ping(bob)["type"] == "pong");
}

TEST_CASE_FIXTURE(Friends, "eight phrases may be said at once, then one in five seconds") {
  const auto say = [this] { return ann.act("say", {{"phrase", "oops"}})["type"]; };
  for (int said = 0; said < 8; ++said) CHECK(say() == "said");
  CHECK(say() == "error");
  site.pass(5s);
  CHECK(say() == "said");
  CHECK(bob.news().size() == 9);
}

TEST_CASE("an address gets so many new games a minute, searches and rematches included") {
  Site site{{.new_games_per_address = 2}};
  Tab ann{site};
  Tab bob{site};
  bob.create("friend");
  ann.create("computer");
  ann.act("resign");
  bob.reconnect();
  CHECK(bob.create("friend")["code"] == "rate-limited");
  CHECK(bob.queue()["code"] == "rate-limited");
  CHECK(ann.act("offer", {{"what", "rematch"}})["code"] == "rate-limited");
  CHECK(Tab{site, "", "next door"}.create("friend")["type"] == "state");
  site.pass(30s);
  bob.reconnect();
  CHECK(bob.create("friend")["type"] == "state");
}

TEST_CASE("one connection cannot use up its address's new games") {
  Site site{{.new_games_per_address = 4}};
  Tab ann{site};
  for (int search = 0; search < 10; ++search) ann.queue();
  CHECK(ann.inbox.back()["code"] == "rate-limited");
  CHECK(Tab{site}.create("friend")["type"] == "state");
}

TEST_CASE("a phrase that is refused does not count") {
  Site site{{.phrases = {1, 1h}}};
  Tab ann{site};
  const Json game = ann.create("friend")["game"];
  CHECK(ann.act("say", {{"phrase", "hello"}})["code"] == "not-playing");
  Tab{site}.join(game);
  CHECK(ann.act("say", {{"phrase", "hello"}})["type"] == "said");
}

TEST_CASE("a player may have so many unfinished games") {
  Site site{{.unfinished_games_per_player = 1}};
  Tab ann{site};
  ann.create("computer");
  CHECK(ann.create("computer")["code"] == "not-allowed");
  ann.act("resign");
  CHECK(ann.create("computer")["type"] == "state");
}

TEST_CASE("a connection may have so many games open, and a finished one makes way") {
  Site site{{.open_games_per_connection = 1}};
  Tab ann{site};
  const Json invitation = Tab{site}.create("friend")["game"];
  const Json own = ann.create("computer")["game"];
  CHECK(ann.open(own)["type"] == "state");
  CHECK(ann.open(invitation)["code"] == "not-allowed");
  CHECK(ann.join(invitation)["code"] == "not-allowed");
  CHECK(ann.create("friend")["code"] == "not-allowed");
  CHECK(ann.queue()["code"] == "not-allowed");
  ann.act("resign");
  CHECK(ann.join(invitation)["seat"] == 2);
  CHECK(ann.open(own)["code"] == "not-allowed");
}

TEST_CASE("a game takes so many watchers, and its players whatever the crowd") {
  Friends friends{nullptr, {.watchers = 1}};
  auto& [site, ann, bob, game] = friends;
  Tab eve{site};
  eve.open(game);
  CHECK(eve.open(game)["type"] == "state");
  CHECK(Tab{site}.open(game)["code"] == "unavailable");
  ann.reconnect();
  CHECK(ann.open(game)["seat"] == 1);
}

TEST_CASE("without limits for each client, none of the rates and counts applies") {
  Friends friends{nullptr,
                  {.per_client = false,
                   .messages = {1, 1h},
                   .phrases = {1, 1h},
                   .new_games_per_address = 1,
                   .unfinished_games_per_player = 1,
                   .open_games_per_connection = 1,
                   .watchers = 0}};
  auto& [site, ann, bob, game] = friends;
  CHECK(ann.create("computer")["type"] == "state");
  for (int said = 0; said < 2; ++said)
    CHECK(ann.act("say", {{"phrase", "oops"}})["type"] == "said");
  CHECK(Tab{site}.open(game)["type"] == "state");
}

TEST_CASE("a full server drops an idle room for a new one, and otherwise says that it is full") {
  Site site{{.rooms = 1}};
  Tab ann{site};
  Tab bob{site};
  const Json first = ann.create("friend")["game"];
  CHECK(bob.create("friend")["code"] == "unavailable");
  ann.reconnect();
  CHECK(bob.create("friend")["type"] == "state");
  CHECK(ann.open(first)["code"] == "unavailable");
  CHECK(site.node->lobby.statistics().rooms == 1);
}

TEST_CASE("an address may have only so many changes stored, and what is refused does not count") {
  Site site{{.changes_per_address = {2, 1s}}};
  Tab ann{site};
  ann.create("same-screen");
  CHECK(ann.act("claim")["code"] == "not-allowed");
  ann.move();
  CHECK(ann.act("offer", {{"what", "takeback"}})["step"] == 2);
  CHECK(ann.move()["code"] == "rate-limited");
  Tab bob{site, "", "next door"};
  bob.create("same-screen");
  CHECK(bob.move()["step"] == 1);
  site.pass(1s);
  CHECK(ann.move()["step"] == 3);
}

TEST_CASE("transfers, redemptions and forgetting share a rate, whoever says hello") {
  Site site{{.links_per_address = {2, 1s}}};
  const Json secret = Tab{site}.ask({{"type", "transfer"}})["secret"];
  CHECK(Tab{site}.ask({{"type", "redeem"}, {"secret", secret}})["type"] == "redeemed");
  for (const char* type : {"transfer", "redeem", "forget"}) {
    CHECK(Tab{site}.ask({{"type", type}, {"secret", secret}})["code"] == "rate-limited");
  }
  CHECK(Tab{site, "", "next door"}.ask({{"type", "forget"}})["type"] == "forgotten");
}

TEST_CASE("an address's games may take only so much memory, until some have been let go") {
  Site site{{.room_bytes_per_address = 4000, .events_in_long_game = 2}};
  const Json stored = Tab{site, "", "next door"}.create("friend")["game"];
  site.pass(2min);
  Tab ann{site};
  ann.create("friend");
  const Json own = ann.create("same-screen")["game"];
  CHECK(ann.create("friend")["code"] == "rate-limited");
  CHECK(ann.open(stored)["code"] == "rate-limited");
  CHECK(ann.move()["step"] == 1);
  CHECK(ann.move()["code"] == "rate-limited");
  CHECK(ann.open(own)["type"] == "state");
  CHECK(Tab{site, "", "next door"}.open(stored)["type"] == "state");

  ann.reconnect();
  site.pass(2min);
  ann.open(own);
  CHECK(ann.move()["step"] == 2);
}

TEST_CASE("games that a stranger keeps open do not count against whoever loaded them") {
  Site site{{.room_bytes_per_address = 4000}};
  Tab eve{site, "", "next door"};
  const std::array games{eve.create("friend")["game"], eve.create("friend")["game"]};
  site.restart();
  eve.reconnect();
  Tab ann{site};
  for (const Json& game : games) {
    ann.ask({{"type", "history"}, {"game", game}});
    eve.open(game);
  }
  CHECK(ann.create("friend")["type"] == "state");
  CHECK(eve.create("friend")["code"] == "rate-limited");
}

TEST_CASE("only so many requests wait for one room") {
  Friends friends{nullptr, {.mailbox = 1}};
  auto& [site, ann, bob, game] = friends;
  site.writes({.before = 1s});
  ann.send(ann.first_move());
  CHECK(bob.open(game)["code"] == "unavailable");
}

TEST_CASE("an unused invitation expires, and a played game only if a period is set") {
  Limits limits;
  SUBCASE("for ever") {}
  SUBCASE("for a period") {
    limits.keep_finished = std::chrono::days{7};
  }
  Friends friends{nullptr, limits};
  auto& [site, ann, bob, game] = friends;
  ann.act("resign");
  const Json unfinished = bob.create("computer")["game"];
  const Json invitation = ann.create("friend")["game"];

  site.timeline.freeze(std::chrono::days{29});
  site.pass(1s);
  CHECK(ann.open(invitation)["type"] == "state");
  site.timeline.freeze(std::chrono::days{2});
  site.pass(1s);
  CHECK(ann.inbox.back()["code"] == "no-such-game");
  CHECK(ann.open(invitation)["code"] == "no-such-game");
  CHECK(ann.open(unfinished)["type"] == "state");
  CHECK(ann.open(game)["type"] == (limits.keep_finished ? "error" : "state"));
}

TEST_CASE("a game that nobody has changed for the set period is deleted, unless it is over") {
  Friends friends{nullptr, {.keep_abandoned = std::chrono::days{7}}};
  auto& [site, ann, bob, game] = friends;
  ann.act("resign");
  const Json left = bob.create("computer")["game"];
  site.timeline.freeze(std::chrono::days{6});
  site.pass(1s);
  CHECK(ann.open(left)["type"] == "state");
  site.timeline.freeze(std::chrono::days{2});
  site.pass(1s);
  CHECK(bob.inbox.back()["code"] == "no-such-game");
  CHECK(ann.open(game)["type"] == "state");
}

}  // namespace crownhead::lobby::test
