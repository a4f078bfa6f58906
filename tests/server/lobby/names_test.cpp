#include "nodes.hpp"

namespace crownhead::lobby::test {
namespace {

Json name(Tab& tab, const std::string& name) {
  return tab.ask({{"type", "name"}, {"name", name}});
}

Json names(const Json& first, const Json& second) {
  return Json::array({first, second});
}

std::string times(int count, const std::string& text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

}  // namespace

TEST_CASE_FIXTURE(Friends, "a name is trimmed, fits any script, and is there at the next hello") {
  CHECK(name(ann, " \u00a0Zoë <b>\"李\"\u3000")["name"] == "Zoë <b>\"李\"");
  ann.reconnect();
  CHECK(ann.inbox.back()["name"] == "Zoë <b>\"李\"");
  for (const char* character : {"a", "я", "e\u0301", "👩🏽‍❤️‍💋‍👨🏿", "🇳🇱"}) {
    CHECK(name(ann, times(24, character))["name"] == times(24, character));
    CHECK(name(ann, times(25, character))["code"] == "bad-message");
  }
  CHECK(name(ann, "\u200b \u2060")["name"] == "");
  ann.reconnect();
  CHECK(!ann.inbox.back().contains("name"));
}

TEST_CASE_FIXTURE(Friends, "a name that would disturb the text around it changes nothing") {
  name(ann, "Ann");
  for (const std::string bad : {"a\nb", "a\u0007", "a\u2028b",
                                "\xe2\x80\xae"
                                "ann",
                                "\xe2\x81\xa7"
                                "ann"}) {
    CHECK(name(ann, bad)["code"] == "bad-message");
  }
  CHECK(name(ann, "a" + times(40, "\u0301"))["code"] == "bad-message");
  CHECK(bob.state["names"] == names("Ann", nullptr));
}

TEST_CASE("an invitation has its sender's name, and the first state of a game both") {
  Site site;
  Tab ann{site};
  Tab bob{site};
  name(ann, "Ann");
  name(bob, "Bob");
  const Json game = ann.create("friend", {{"seat", 2}})["game"];
  site.restart();
  bob.reconnect();
  CHECK(bob.open(game)["names"] == names(nullptr, "Ann"));
  CHECK(bob.join(game)["names"] == names("Bob", "Ann"));
  CHECK(bob.ask({{"type", "games"}})["games"][0]["names"] == names("Bob", "Ann"));
}

TEST_CASE_FIXTURE(Friends, "a name shows in PDN until its player is forgotten") {
  const auto pdn = [&] {
    std::string text;
    site.node->lobby.export_pdn(game, {"home"},
                                [&](auto answer) { text = std::get<std::string>(answer); });
    site.pass(0s);
    return text;
  };
  name(ann, R"(Ann "]\)");
  CHECK(pdn().find(R"([Black "Ann \"]\\"])") != std::string::npos);
  ann.ask({{"type", "forget"}});
  CHECK(pdn().find(R"([Black "Player 1"])") != std::string::npos);
  CHECK(bob.state["names"] == names(nullptr, nullptr));
  CHECK(bob.ask({{"type", "games"}})["games"][0]["names"] == names(nullptr, nullptr));
}

TEST_CASE("strangers in a Quick match are shown no names") {
  Site site;
  Tab ann{site};
  Tab bob{site};
  name(ann, "Ann");
  ann.queue();
  bob.queue();
  name(ann, "Annie");
  bob.act("resign");
  bob.act("offer", {{"what", "rematch"}});
  ann.act("accept", {{"what", "rematch"}});
  bob.ask({{"type", "games"}});
  CHECK(Json(bob.inbox).dump().find("Ann") == std::string::npos);
}

TEST_CASE_FIXTURE(Friends, "a game goes on while its names cannot be read, and then has them") {
  site.reads({Fate::fails});
  name(ann, "Ann");
  CHECK(ann.move()["step"] == 1);
  site.reads({});
  site.pass(1s);
  CHECK(bob.state["names"] == names("Ann", nullptr));
}

TEST_CASE_FIXTURE(Nodes, "a name reaches the other nodes, and goes from them with Forget me") {
  name(bob, "Bob");
  begin();
  CHECK(ann.state["names"] == names(nullptr, "Bob"));
  name(bob, "Robert");
  CHECK(ann.state["names"] == names(nullptr, "Robert"));
  set_bus(false);
  bob.ask({{"type", "forget"}});
  site.pass(5s);
  set_bus(true);
  site.pass(6s);
  CHECK(ann.state["names"] == names(nullptr, nullptr));
}

}  // namespace crownhead::lobby::test
