#include "nodes.hpp"

namespace crownhead::lobby::test {

TEST_CASE_FIXTURE(Nodes, "the two who have waited longest are paired, whatever their nodes") {
  SUBCASE("with the bus") {}
  SUBCASE("without it") {
    set_bus(false);
  }
  ann.queue();
  eve.queue("pool");
  site.pass(1min);
  bob.queue();
  eve.queue();
  site.pass(1100ms);
  CHECK(ann.state.at("game") == bob.state.at("game"));
  CHECK(ann.state["present"] == Json{true, true});
  CHECK(eve.state.is_null());
  CHECK(site.disk.count_games() == 1);
  int counted = 0;
  for (const auto& node : {site.node, bobs, eves}) counted += node->monitor.games[Mode::quick];
  CHECK(counted == 1);
}

TEST_CASE_FIXTURE(Nodes, "a pairing ends its players' searches on other nodes") {
  Tab other_tab{site, bob.token};
  other_tab.queue("pool");
  ann.queue();
  bob.queue();
  CHECK(other_tab.inbox.back() == Json{{"type", "unqueued"}, {"reason", "playing"}});
}

TEST_CASE_FIXTURE(Nodes, "so does a game between friends") {
  Tab other_tab{site, bob.token};
  other_tab.queue();
  begin();
  CHECK(other_tab.news() == News{"queued", "started", "unqueued"});
}

TEST_CASE_FIXTURE(Nodes, "whoever is told that their search has ended is not paired afterwards") {
  lose_notices();
  ann.queue();
  SUBCASE("it ended in time") {
    ann.ask({{"type", "unqueue"}});
    bob.queue();
    site.pass(5s);
    CHECK(site.disk.count_games() == 0);
  }
  SUBCASE("another node had just paired them") {
    bob.queue();
    ann.ask({{"type", "unqueue"}});
    CHECK(ann.news() == News{"queued", "state", "unqueued"});
  }
}

TEST_CASE_FIXTURE(Nodes, "a dead node's search lapses, or gives way to its player's next") {
  bob.queue();
  bobs.reset();
  SUBCASE("lapses") {
    site.pass(3s);
    ann.queue();
    CHECK(site.disk.count_games() == 0);
  }
  SUBCASE("gives way") {
    bob.reconnect(eves);
    bob.queue();
    ann.queue();
    site.pass(100ms);
    CHECK(bob.state.at("game") == ann.state.at("game"));
  }
}

TEST_CASE_FIXTURE(Nodes, "a pairing whose answer was lost is made once, and shown to both") {
  ann.queue();
  bobs->store.next_write = [writes = 0]() mutable {
    return Fate{++writes == 2 ? Fate::works_unsaid : Fate::works};
  };
  bob.queue();
  site.pass(2s);
  CHECK(ann.state.at("game") == bob.state.at("game"));
  CHECK(site.disk.count_games() == 1);
}

TEST_CASE_FIXTURE(Nodes, "a search outlasts a short loss of the store, and is told of a long one") {
  ann.queue();
  set_store({Fate::fails});
  CHECK(bob.queue()["code"] == "unavailable");
  SUBCASE("short") {
    site.pass(30s);
    set_store({});
    bob.queue();
    site.pass(2s);
    CHECK(ann.state.at("game") == bob.state.at("game"));
  }
  SUBCASE("long") {
    site.pass(62s);
    CHECK(ann.inbox.back() == Json{{"type", "unqueued"}, {"reason", "unavailable"}});
    CHECK(bobs->lobby.statistics().searching == 0);
  }
}

}  // namespace crownhead::lobby::test
