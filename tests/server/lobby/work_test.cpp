// What is done off the lobby's thread, whose it is, and what does not wait for it.

#include <map>
#include <random>
#include <variant>

#include "site.hpp"

namespace crownhead::lobby::test {
namespace {

Json explosive() {
  return {{"variant", "turkish"}, {"fen", explosive_fen}};
}

Json request(const char* type, Json fields) {
  fields["type"] = type;
  return fields;
}

struct Busy {
  explicit Busy(const Limits& limits = {.per_client = false}) : site(limits) {}

  fakes::Scheduler& scheduler() const { return site.node->scheduler; }

  /// A game of `plies`, in which men step sideways and no position stands three times.
  Json play_long_game(int plies) {
    ann.create("same-screen",
               {{"variant", "turkish"}, {"fen", "W:Wa2,c2,e2,g2,a3,c3,e3:Ba7,c7,e7,g7,a6,c6,e6"}});
    std::map<Json, int> seen;
    std::minstd_rand random{1};
    while (ann.state["ply"] < plies) {
      REQUIRE(ann.state["status"] == "playing");
      const Json path = ann.state["moves"][random() % ann.state["moves"].size()]["path"];
      if (std::abs(path[0].get<int>() - path[1].get<int>()) != 1) continue;
      ann.act("move", {{"step", ann.state["step"]}, {"path", path}});
      if (++seen[ann.state["fen"]] > 2) ann.act("offer", {{"what", "takeback"}});
    }
    return ann.state["game"];
  }

  Site site;
  Tab ann{site};
};

}  // namespace

TEST_CASE_FIXTURE(Busy, "an ordinary game, its history and its positions need no task") {
  const Json game = ann.create("same-screen", {{"variant", "international"}})["game"];
  while (ann.state["status"] == "playing" && ann.state["ply"] < 100) ann.move();
  site.restart();
  ann.reconnect();
  scheduler().wait.reset();
  CHECK(ann.open(game)["type"] == "state");
  CHECK(ann.act("history")["type"] == "history");
  CHECK(ann.ask({{"type", "position"}})["type"] == "position");
  ann.create("same-screen", {{"variant", "international"}});
  for (int ply = 0; ply < 30; ++ply) CHECK(ann.move()["type"] == "state");
}

TEST_CASE_FIXTURE(Busy, "a move does not wait for the hints that were asked before it") {
  ann.create("same-screen");
  ann.news();
  scheduler().wait = 10s;
  for (int hint = 0; hint < 2; ++hint) ann.send(request("hint", {{"game", ann.state["game"]}}));
  CHECK(ann.move()["step"] == 1);
  site.pass(10s);
  CHECK(ann.news() == News{"state", "hint", "hint"});
  CHECK(ann.inbox.back()["step"] == 0);
}

TEST_CASE_FIXTURE(Busy, "a connection may have only so many requests waiting") {
  scheduler().wait = 1s;
  for (int sent = 0; sent < 64; ++sent) ann.send(request("position", explosive()));
  CHECK(ann.ask(request("position", explosive()))["code"] == "rate-limited");
  ann.hang_up();
  site.pass(1s);
  CHECK(scheduler().ran == 0);
}

TEST_CASE_FIXTURE(Busy, "work is charged to its asker's address and player") {
  Tab bob{site, "", "next door"};
  bob.create("computer");
  bob.move();
  bob.act("hint");
  ann.ask({{"type", "review"}, {"game", bob.state["game"]}});
  const Task& hint = scheduler().submitted.at(0);
  const Task& review = scheduler().submitted.at(1);
  CHECK(site.node->searcher.owner.address == "next door");
  CHECK(hint.owner.address == "next door");
  CHECK(hint.owner.player == site.node->searcher.owner.player);
  CHECK(hint.priority == Priority::interactive);
  CHECK(review.owner.address == "home");
  CHECK(review.owner.player != hint.owner.player);
  CHECK(review.priority == Priority::background);
}

TEST_CASE_FIXTURE(Busy, "an explosive position is listed by a task, once, to create or to open") {
  scheduler().wait = 1s;
  ann.send(
      request("create", {{"mode", "same-screen"}, {"variant", "turkish"}, {"fen", explosive_fen}}));
  site.pass(999ms);
  CHECK(ann.state.is_null());
  site.pass(1ms);
  CHECK(ann.state["moves"].size() == 62);
  CHECK(ann.act("move", {{"step", 0}, {"path", {0, 1}}})["code"] == "illegal-move");
  CHECK(scheduler().ran == 1);

  site.restart();
  ann.reconnect();
  scheduler().wait.reset();
  const Json game = ann.state["game"];
  CHECK(ann.open(game)["code"] == "unavailable");
  scheduler().wait = 0s;
  CHECK(ann.open(game)["moves"].size() == 62);
  CHECK(ann.move()["step"] == 1);
}

TEST_CASE_FIXTURE(Busy,
                  "a change into an explosive position waits for a task, or is refused whole") {
  const Json game = ann.create("same-screen", explosive())["game"];
  ann.move();
  site.restart();
  ann.reconnect();
  ann.open(game);
  scheduler().wait.reset();
  CHECK(ann.act("offer", {{"what", "takeback"}})["code"] == "unavailable");
  CHECK(site.disk.load(game).size() == ann.state["rev"]);
  scheduler().wait = 0s;
  CHECK(ann.act("offer", {{"what", "takeback"}})["moves"].size() == 62);
}

TEST_CASE_FIXTURE(Busy, "a long game is replayed and written out by tasks") {
  const Json game = play_long_game(600);
  const Json fen = ann.state["fen"];
  site.restart();
  ann.reconnect();
  CHECK(ann.open(game)["fen"] == fen);
  CHECK(scheduler().ran == 1);
  CHECK(ann.act("history")["moves"].size() == 600);
  CHECK(scheduler().ran == 2);

  SUBCASE("but a hint holds only its last moves") {
    ann.act("hint");
    CHECK(scheduler().submitted.at(2).bytes * 4 < scheduler().submitted.at(1).bytes);
  }
  SUBCASE("and damage in it is still found") {
    std::vector<std::string> events = site.disk.load(game);
    events.at(400) = "?";
    site.disk.overwrite(game, events);
    site.restart();
    ann.reconnect();
    CHECK(ann.open(game)["code"] == "unavailable");
    CHECK(site.node->monitor.unreadable_games.size() == 1);
  }
}

TEST_CASE_FIXTURE(Busy, "a file is read by a task, which ends if its sender leaves") {
  std::vector<std::variant<std::string, Refusal>> answers;
  const std::stop_source sender;
  const auto import = [&] {
    site.node->lobby.import_pdn({"1. 11-15 *"}, {"home", sender.get_token()},
                                [&](const auto& got) { answers.push_back(got); });
  };
  import();
  CHECK(answers.empty());
  site.pass(0s);
  CHECK(Json::parse(std::get<std::string>(answers.at(0)))["games"][0]["plies"] == 1);
  CHECK(site.disk.count_games() == 0);

  SUBCASE("or is refused") {
    scheduler().wait.reset();
    import();
    site.pass(0s);
    CHECK(std::get<Refusal>(answers.at(1)).code == Code::unavailable);
  }
  SUBCASE("unanswered") {
    import();
    sender.request_stop();
    site.pass(0s);
    CHECK(scheduler().ran == 1);
    CHECK(answers.size() == 1);
  }
}

TEST_CASE("a move is charged only up to its arrival, and the wait to nobody") {
  Friends friends{{{"seconds", 10}, {"increment", 0}}};
  auto& [site, ann, bob, game] = friends;
  site.pass(9500ms);
  site.writes({.before = 900ms});
  bob.send({{"type", "offer"}, {"game", game}, {"what", "draw"}});
  site.pass(100ms);
  site.writes({});
  ann.send(ann.first_move());
  site.pass(800ms);
  CHECK(ann.state["status"] == "playing");
  CHECK(ann.state["ply"] == 3);
  CHECK(ann.state["clock"]["ms"] == Json{400, 10'000});
}

}  // namespace crownhead::lobby::test
