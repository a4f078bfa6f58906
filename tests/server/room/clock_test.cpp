#include "scene.hpp"

namespace crownhead::room::test {

using Left = BySeat<Duration>;

TEST_CASE("clocks and increments start once each seat has moved") {
  Scene scene{Mode::friendly, opening, TimeControl{{60s, 30s}, 2s}};
  scene.wait(1h);
  scene.play({"11-15"});
  scene.wait(1h);
  scene.play({"22-17"});
  CHECK(scene.left() == Left{60s, 30s});
  scene.wait(10s);
  CHECK(scene.left() == Left{50s, 30s});
  scene.play({"8-11"});
  scene.wait(1s);
  CHECK(scene.left() == Left{52s, 29s});
}

TEST_CASE("a move a millisecond before the flag counts, and one at the flag does not") {
  Scene scene = Scene::timed({{10s, 10s}});
  scene.wait(9999ms);
  CHECK(scene.move("ann", "8-11") == "ok");
  scene.wait(10s);
  CHECK(scene.move("bob", "17-13", 300ms) == "not-playing");
  CHECK(scene.room.result == Result{Seat::first, Reason::time});
  CHECK(scene.left() == Left{1ms, 0s});
}

TEST_CASE("a move is credited its round trip, up to 300 ms and never more than it took") {
  const auto left_after = [](Duration thought, Duration round_trip) {
    Scene scene = Scene::timed({{10s, 10s}});
    scene.wait(thought);
    scene.move("ann", "8-11", round_trip);
    return scene.left().first;
  };
  CHECK(left_after(1s, 120ms) == 9120ms);
  CHECK(left_after(1s, 5s) == 9300ms);
  CHECK(left_after(50ms, 200ms) == 10s);
}

TEST_CASE("the clocks stop when the game ends") {
  Scene scene = Scene::timed({{10s, 10s}});
  scene.wait(3s);
  scene.resign("bob");
  scene.wait(1h);
  CHECK(scene.left() == Left{7s, 10s});
}

TEST_CASE("a takeback refunds no time, and the clocks run on") {
  Scene scene = Scene::timed({{60s, 60s}});
  scene.wait(5s);
  scene.offer("ann", Proposal::takeback);
  scene.accept("bob", Proposal::takeback);
  scene.wait(1s);
  CHECK(scene.plies() == 0);
  CHECK(scene.left() == Left{54s, 60s});
}

TEST_CASE("a loss on time cannot be taken back") {
  Scene scene = Scene::timed({{1s, 1s}}, Mode::computer);
  scene.wait(1s);
  CHECK(scene.offer("ann", Proposal::takeback) == "not-allowed");
}

TEST_CASE("a Quick match is aborted when a seat makes no first move in half the grace time") {
  Scene scene{Mode::quick, opening, TimeControl{{600s, 600s}}};
  SUBCASE("the first seat") {}
  SUBCASE("the second seat") {
    scene.wait(20s);
    scene.play({"11-15"});
  }
  scene.wait(29999ms);
  CHECK(scene.room.status == Status::playing);
  scene.wait(1ms);
  CHECK(scene.room.result == Result{std::nullopt, Reason::aborted});
}

TEST_CASE("a game is claimed from an opponent who has been away for the grace time") {
  Scene scene = Scene::timed({{600s, 600s}});
  CHECK(scene.act("bob", command::Claim{}) == "not-allowed");
  scene.leave(Seat::first);
  scene.wait(59999ms);
  CHECK(scene.act("bob", command::Claim{}) == "not-allowed");
  scene.wait(1ms);
  CHECK(scene.act("eve", command::Claim{}) == "not-seated");
  CHECK(scene.act("bob", command::Claim{}) == "ok");
  CHECK(scene.room.result == Result{Seat::second, Reason::abandoned});
  CHECK(scene.act("bob", command::Claim{}) == "not-playing");
}

TEST_CASE("a claim needs a running clock, and a person who is to move") {
  const auto claim = [](Scene scene, const char* by, Seat absent) {
    scene.leave(absent);
    scene.wait(100s);
    return scene.act(by, command::Claim{});
  };
  CHECK(claim(Scene{}, "bob", Seat::first) == "not-allowed");
  CHECK(claim(Scene::timed({{600s, 600s}}), "ann", Seat::second) == "not-allowed");
  Scene computer = Scene::timed({{600s, 600s}}, Mode::computer);
  computer.play({"8-11"});
  CHECK(claim(computer, "ann", Seat::second) == "not-allowed");
}

}  // namespace crownhead::room::test
