#include "scene.hpp"

namespace crownhead::room::test {

using enum Proposal;

TEST_CASE("a draw is agreed when the other seat accepts") {
  Scene scene;
  CHECK(scene.accept("bob", draw) == "not-allowed");
  CHECK(scene.offer("eve", draw) == "not-seated");
  CHECK(scene.offer("ann", draw, 5) == "stale");
  CHECK(scene.offer("ann", draw, 0) == "ok");
  CHECK(scene.accept("ann", draw) == "not-allowed");
  CHECK(scene.accept("bob", takeback) == "not-allowed");
  CHECK(scene.accept("bob", draw) == "ok");
  CHECK(scene.room.result == Result{std::nullopt, Reason::agreed});
  CHECK(!scene.room.offer);
}

TEST_CASE("a declined offer is gone") {
  Scene scene;
  scene.offer("ann", draw);
  CHECK(scene.decline("ann", draw) == "not-allowed");
  CHECK(scene.decline("bob", draw) == "ok");
  CHECK(scene.accept("bob", draw) == "not-allowed");
}

TEST_CASE("an offer sent twice changes nothing the second time") {
  Scene scene;
  scene.offer("ann", draw);
  CHECK(scene.offer("ann", draw) == "ok");
  CHECK(scene.room.rev == 2);
}

TEST_CASE("a draw offer outlasts its maker's move, and lapses on the other's") {
  Scene scene;
  scene.offer("ann", draw);
  scene.play({"11-15"});
  CHECK(scene.room.offer == Offer{draw, Seat::first});
  scene.play({"22-17"});
  CHECK(!scene.room.offer);
}

TEST_CASE("a takeback offer lapses on any move") {
  Scene scene;
  scene.play({"11-15", "22-17"});
  scene.offer("ann", takeback);
  scene.play({"8-11"});
  CHECK(!scene.room.offer);
}

TEST_CASE("crossing draws are an agreement, but of crossing takebacks the later stands") {
  Scene scene;
  scene.play({"11-15", "22-17"});
  scene.offer("ann", takeback);
  scene.offer("bob", takeback);
  CHECK(scene.room.offer == Offer{takeback, Seat::second});
  CHECK(scene.plies() == 2);
  scene.offer("ann", draw);
  scene.offer("bob", draw);
  CHECK(scene.room.result == Result{std::nullopt, Reason::agreed});
}

TEST_CASE("a takeback returns to just before the offerer's last move, in one step") {
  Scene scene;
  CHECK(scene.offer("ann", takeback) == "not-allowed");
  scene.play({"11-15"});
  CHECK(scene.offer("bob", takeback) == "not-allowed");
  scene.play({"22-17", "8-11"});
  scene.offer("ann", takeback);
  scene.accept("bob", takeback);
  CHECK(scene.plies() == 2);
  scene.offer("ann", takeback);
  scene.accept("bob", takeback);
  CHECK(scene.plies() == 0);
  CHECK(scene.room.step == 5);
}

TEST_CASE("a fourth unaccepted offer of a kind must wait twenty steps") {
  Scene scene{Mode::friendly, "B:WK32:BK1"};
  for (int time = 0; time < 3; ++time) {
    CHECK(scene.offer("ann", draw) == "ok");
    scene.decline("bob", draw);
  }
  for (int round = 0; round < 4; ++round) scene.play({"1-5", "32-28", "5-1", "28-32"});
  scene.play({"1-5", "32-28", "5-1"});
  CHECK(scene.offer("ann", draw) == "not-allowed");
  CHECK(scene.offer("ann", takeback) == "ok");
  CHECK(scene.offer("bob", draw) == "ok");
  scene.play({"28-32"});
  scene.decline("ann", draw);
  CHECK(scene.offer("ann", draw) == "ok");
}

TEST_CASE("takebacks that are granted are not pestering") {
  Scene scene;
  for (int time = 0; time < 5; ++time) {
    scene.play({"11-15"});
    CHECK(scene.offer("ann", takeback) == "ok");
    scene.accept("bob", takeback);
  }
}

TEST_CASE("a rematch swaps the seats, and time odds follow the player") {
  Scene scene{Mode::friendly, "W:W18:B1", TimeControl{{60s, 30s}, 1s}};
  CHECK(scene.offer("ann", rematch) == "not-allowed");
  scene.resign("ann");
  scene.offer("ann", rematch);
  SUBCASE("when accepted") {
    scene.accept("bob", rematch);
  }
  SUBCASE("when the offers cross") {
    scene.offer("bob", rematch);
  }
  CHECK(scene.room.next == "next");
  CHECK(scene.rematch->status == Status::playing);
  CHECK(scene.rematch->players == BySeat<PlayerId>{"bob", "ann"});
  CHECK(scene.rematch->settings.clock == TimeControl{{30s, 60s}, 1s});
  CHECK(scene.rematch->settings.start == scene.room.settings.start);

  const Rev rev = scene.room.rev;
  CHECK(scene.offer("bob", rematch) == "ok");
  CHECK(scene.room.rev == rev);
}

TEST_CASE("between people a finished game takes no offer but a rematch") {
  Scene scene;
  scene.play({"11-15"});
  scene.resign("ann");
  CHECK(scene.offer("ann", draw) == "not-playing");
  CHECK(scene.offer("ann", takeback) == "not-playing");
  CHECK(scene.accept("bob", draw) == "not-playing");
  CHECK(scene.decline("bob", draw) == "not-playing");
}

TEST_CASE("against the computer Undo returns to the player's turn, and reopens a lost game") {
  Scene scene{Mode::computer, "B:W23:B14"};
  CHECK(scene.offer("ann", draw) == "not-allowed");
  scene.play({"14-18"});
  SUBCASE("while it thinks") {}
  SUBCASE("once it has won") {
    scene.play({"23x14"});
    scene.offer("ann", rematch);
    CHECK(scene.rematch->players == scene.room.players);
  }
  CHECK(scene.offer("ann", takeback) == "ok");
  CHECK(scene.plies() == 0);
  CHECK(scene.room.status == Status::playing);
  CHECK(!scene.room.result);
  CHECK(!scene.room.next);
}

TEST_CASE("on one screen a takeback is one ply, and a draw is agreed at once") {
  Scene scene{Mode::same_screen};
  scene.play({"11-15", "22-17"});
  scene.offer("ann", takeback);
  CHECK(scene.plies() == 1);
  scene.offer("ann", draw);
  CHECK(scene.room.result == Result{std::nullopt, Reason::agreed});
}

TEST_CASE("an offer can be withdrawn by its maker alone, and then cannot be accepted") {
  for (const Proposal what : {draw, takeback, rematch}) {
    Scene scene;
    scene.play({"11-15"});
    if (what == rematch) scene.resign("bob");
    scene.offer("ann", what);
    CHECK(scene.withdraw("eve", what) == "not-seated");
    CHECK(scene.withdraw("bob", what) == "not-allowed");
    CHECK(scene.withdraw("ann", what) == "ok");
    CHECK(scene.withdraw("ann", what) == "not-allowed");
    CHECK(scene.accept("bob", what) == "not-allowed");
  }
}

TEST_CASE("withdrawing is no way round the limit on offers") {
  Scene scene;
  for (int time = 0; time < most_unaccepted_offers; ++time) {
    CHECK(scene.offer("ann", draw) == "ok");
    scene.withdraw("ann", draw);
  }
  CHECK(scene.offer("ann", draw) == "not-allowed");
}

TEST_CASE("after three offers of a rematch, a fourth waits ten minutes") {
  Scene scene;
  scene.resign("ann");
  for (int time = 0; time < most_unaccepted_offers; ++time) {
    scene.offer("ann", rematch);
    scene.withdraw("ann", rematch);
  }
  CHECK(scene.offer("ann", rematch) == "not-allowed");
  scene.wait(10min);
  CHECK(scene.offer("ann", rematch) == "ok");
}

TEST_CASE("Undo after a resignation, an agreed draw or calling off only reopens the game") {
  Scene scene{Mode::same_screen};
  SUBCASE("resigned to the computer") {
    scene = Scene{Mode::computer};
    scene.play({"11-15", "22-17"});
    scene.resign("ann");
  }
  SUBCASE("resigned before any move") {
    scene.resign("ann");
  }
  SUBCASE("agreed") {
    scene.play({"11-15"});
    scene.offer("ann", draw);
  }
  SUBCASE("called off") {
    scene.play({"11-15"});
    scene.abort("ann");
  }
  const std::size_t plies = scene.plies();
  const Step step = scene.room.step;
  CHECK(scene.offer("ann", takeback, step) == "ok");
  CHECK(scene.offer("ann", takeback, step) == "stale");
  CHECK(scene.room.status == Status::playing);
  CHECK(scene.plies() == plies);
}

}  // namespace crownhead::room::test
