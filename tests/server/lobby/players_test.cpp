#include "site.hpp"

namespace crownhead::lobby::test {
namespace {

Json games_of(Tab& tab, Json query = Json::object()) {
  query["type"] = "games";
  const Json answer = tab.ask(query);
  Json ids = Json::array();
  for (const Json& entry : answer.at("games")) ids.push_back(entry.at("game"));
  return ids;
}

Json transfer(Tab& from) {
  return {{"type", "redeem"}, {"secret", from.ask({{"type", "transfer"}}).at("secret")}};
}

}  // namespace

TEST_CASE("a connection must say hello first, in this protocol") {
  Site site;
  Json last;
  fakes::Client client{site.node, "home", [&](Json message) { last = std::move(message); }};
  const auto code = [&](const char* text, Frame frame = Frame::text) {
    client.write(text, frame);
    return last["code"];
  };
  CHECK(code("nonsense") == "bad-message");
  CHECK(code(R"({"type":"ping"})") == "hello-first");
  CHECK(code(R"({"type":"hello","protocol":1})", Frame::binary) == "bad-message");
  CHECK(code(R"({"type":"hello","protocol":2})") == "unsupported-protocol");
  CHECK(code(R"({"type":"create","mode":"friend"})") == "hello-first");
}

TEST_CASE("a token is kept, and a malformed one is replaced") {
  Site site;
  const Tab ann{site};
  CHECK(ann.inbox[0]["build"] == "build-1");
  CHECK(Tab{site, ann.token}.token == ann.token);
  CHECK(Tab{site, "password"}.token.size() == ann.token.size());
  CHECK(Tab{site}.token != ann.token);
}

TEST_CASE("the secure source does not repeat itself") {
  CHECK(secure_random() != secure_random());
}

TEST_CASE_FIXTURE(Friends, "a token reaches neither the store nor another player") {
  ann.move();
  const std::string secret = transfer(ann)["secret"];
  const std::string offered =
      site.disk.sql("SELECT token || secret || players FROM transfers").at(0);
  const std::string kept = Json{site.disk.load(game), bob.inbox, offered}.dump();
  CHECK(kept.find(ann.token) == std::string::npos);
  CHECK(kept.find(secret) == std::string::npos);
}

TEST_CASE_FIXTURE(Friends, "a hello as someone else leaves the first player's games") {
  ann.ask({{"type", "hello"}, {"protocol", 1}, {"token", ann.token}});
  CHECK(bob.state["present"] == Json{true, true});
  ann.ask({{"type", "hello"}, {"protocol", 1}});
  CHECK(bob.state["present"] == Json{false, true});
  CHECK(ann.move()["code"] == "not-seated");
}

TEST_CASE_FIXTURE(Friends, "a player's games are listed newest first, in pages, by status") {
  ann.act("resign");
  const Json second = bob.create("computer")["game"];
  const Json third = bob.create("friend")["game"];
  CHECK(games_of(bob) == Json{third, second, game});
  CHECK(games_of(bob, {{"status", "unfinished"}}) == Json::array({third, second}));

  const Json page = bob.ask({{"type", "games"}, {"limit", 2}});
  const Json rest = bob.ask({{"type", "games"}, {"limit", 1}, {"before", page["more"]}});
  CHECK(!rest.contains("more"));
  const Json state = bob.open(game);
  for (const char* field : {"game", "variant", "mode", "status", "seat", "board", "result"}) {
    CHECK(rest["games"][0][field] == state[field]);
  }
}

TEST_CASE_FIXTURE(Friends, "another device gets a player's seats, and keeps its own games") {
  Tab phone{site};
  const Json own = phone.create("computer")["game"];
  phone.open(game);
  const Json link = transfer(ann);
  CHECK(phone.ask(link)["type"] == "redeemed");
  CHECK(phone.state["seat"] == 1);
  CHECK(bob.ask(link)["code"] == "not-allowed");

  site.restart();
  phone.reconnect();
  ann.reconnect();
  const Json later = phone.create("friend")["game"];
  CHECK(games_of(phone) == Json{later, own, game});
  CHECK(games_of(ann) == Json::array({later, game}));
}

TEST_CASE_FIXTURE(Friends, "a link to another device lasts ten minutes") {
  const Json early = transfer(ann);
  const Json late = transfer(bob);
  site.pass(10min - 1ms);
  CHECK(Tab{site}.ask(early)["type"] == "redeemed");
  site.pass(1ms);
  CHECK(Tab{site}.ask(late)["code"] == "not-allowed");
}

TEST_CASE("sixteen devices can be linked in a chain, and no more") {
  Site site;
  auto last = std::make_unique<Tab>(site);
  for (int devices = 2; devices <= 17; ++devices) {
    auto next = std::make_unique<Tab>(site);
    CHECK(next->ask(transfer(*last))["type"] == (devices <= 16 ? "redeemed" : "error"));
    last = std::move(next);
  }
}

TEST_CASE_FIXTURE(Friends, "forgetting retires the token in every tab, and leaves the games") {
  Tab phone{site, ann.token};
  phone.queue();
  CHECK(ann.ask({{"type", "forget"}})["type"] == "forgotten");
  CHECK(phone.inbox.back()["type"] == "forgotten");
  CHECK(site.node->lobby.statistics().searching == 0);
  CHECK(ann.move()["code"] == "hello-first");
  CHECK(Tab{site, ann.token}.token != ann.token);
  CHECK(bob.state["present"] == Json{false, true});
  CHECK(games_of(bob) == Json::array({game}));
}

TEST_CASE_FIXTURE(Friends, "a change of identity that cannot be stored is refused") {
  const Json link = transfer(ann);
  site.writes({Fate::fails});
  CHECK(ann.ask({{"type", "transfer"}})["code"] == "unavailable");
  CHECK(bob.ask(link)["code"] == "unavailable");
  CHECK(ann.ask({{"type", "forget"}})["code"] == "unavailable");
}

TEST_CASE_FIXTURE(Friends, "a link shows each of a device's many tabs its seat once") {
  std::vector<std::unique_ptr<Tab>> tabs;
  const std::string token = Tab{site}.token;
  for (int count = 0; count < 20; ++count)
    tabs.emplace_back(std::make_unique<Tab>(site, token))->open(game);
  site.pass(1s);
  tabs.back()->news();
  tabs.front()->ask({{"type", "redeem"}, {"secret", ann.ask({{"type", "transfer"}})["secret"]}});
  CHECK(tabs.back()->news() == News{"state"});
  CHECK(tabs.back()->state["seat"] == 1);
}

}  // namespace crownhead::lobby::test
