#include "scene.hpp"

namespace crownhead::room::test {
namespace {

std::string ask(Scene& scene, const PlayerId& who, Seat seat = Seat::second) {
  return scene.act(who, command::AskSeat{seat});
}

std::string answer(Scene& scene, const PlayerId& who, bool allow) {
  return scene.act(who, command::AnswerSeat{scene.room.seat_requests, allow});
}

Scene without_bob(Mode mode = Mode::friendly) {
  Scene scene{mode};
  scene.leave(Seat::second);
  scene.circumstances.presence.asker = true;
  return scene;
}

/// Bob's seat went to Eve, who lost the game.
Scene finished_by_eve() {
  Scene scene = without_bob();
  ask(scene, "eve");
  answer(scene, "ann", true);
  scene.resign("eve");
  return scene;
}

}  // namespace

TEST_CASE("the first to join takes the free seat, and the creator cannot") {
  Scene scene = Scene::waiting();
  CHECK(scene.act("ann", command::Join{}) == "ok");
  CHECK(scene.room.status == Status::waiting);
  CHECK(scene.act("bob", command::Join{}) == "ok");
  CHECK(scene.room.status == Status::playing);
  CHECK(scene.act("eve", command::Join{}) == "game-full");
  CHECK(scene.room.players == BySeat<PlayerId>{"ann", "bob"});
}

TEST_CASE("nobody joins a game against the computer or on one screen") {
  CHECK(Scene{Mode::computer}.act("eve", command::Join{}) == "game-full");
  CHECK(Scene{Mode::same_screen}.act("eve", command::Join{}) == "game-full");
}

TEST_CASE("a waiting game takes no move or offer, and resigning aborts it") {
  Scene scene = Scene::waiting();
  CHECK(scene.move("ann", "11-15") == "not-playing");
  CHECK(scene.offer("ann", Proposal::rematch) == "not-playing");
  CHECK(ask(scene, "eve") == "not-playing");
  scene.resign("ann");
  CHECK(scene.room.result == Result{std::nullopt, Reason::aborted});
  CHECK(scene.act("bob", command::Join{}) == "not-playing");
  CHECK(scene.offer("ann", Proposal::rematch) == "not-allowed");
}

TEST_CASE("a visitor gets an absent player's seat only when the other player confirms") {
  Scene scene = without_bob();
  scene.offer("bob", Proposal::draw);
  CHECK(ask(scene, "eve") == "ok");
  CHECK(!scene.room.seat_of(Identity::of("eve")));
  CHECK(answer(scene, "eve", true) == "not-seated");
  CHECK(answer(scene, "ann", true) == "ok");
  CHECK(scene.room.players.second == "eve");
  CHECK(!scene.room.offer);
  CHECK(scene.resign("bob") == "not-seated");

  CHECK(ask(scene, "bob") == "not-allowed");
  CHECK(scene.act("dan", command::ReclaimSeat{}) == "not-allowed");
  CHECK(scene.act("bob", command::ReclaimSeat{}) == "ok");
  CHECK(scene.act("bob", command::ReclaimSeat{}) == "ok");
  CHECK(scene.room.players.second == "bob");
  CHECK(scene.act("eve", command::ReclaimSeat{}) == "not-allowed");
}

TEST_CASE("a seat is asked for only by a visitor, from an absent friend") {
  Scene scene = without_bob();
  CHECK(ask(scene, "eve", Seat::first) == "not-allowed");
  CHECK(ask(scene, "ann") == "not-allowed");
  Scene quick = without_bob(Mode::quick);
  CHECK(ask(quick, "eve") == "not-allowed");
}

TEST_CASE("a seat is not handed over once its player is back, or after a refusal") {
  Scene scene = without_bob();
  ask(scene, "eve");
  CHECK(answer(scene, "bob", true) == "not-allowed");
  SUBCASE("back") {
    scene.come_back(Seat::second);
  }
  SUBCASE("refused") {
    CHECK(answer(scene, "ann", false) == "ok");
  }
  CHECK(answer(scene, "ann", true) == "not-allowed");
}

TEST_CASE("a confirmation meant for one visitor never seats another") {
  Scene scene = without_bob();
  ask(scene, "eve");
  CHECK(ask(scene, "eve") == "ok");
  CHECK(ask(scene, "dan") == "not-allowed");
  scene.circumstances.presence.asker = false;
  CHECK(ask(scene, "dan") == "ok");
  scene.circumstances.presence.asker = true;
  CHECK(scene.act("ann", command::AnswerSeat{1, true}) == "not-allowed");
}

TEST_CASE("a game takes thirty requests for a seat in an hour") {
  Scene scene = without_bob();
  for (int time = 0; time < 30; ++time) {
    CHECK(ask(scene, "eve") == "ok");
    answer(scene, "ann", false);
  }
  CHECK(ask(scene, "eve") == "not-allowed");
  scene.wait(1h);
  CHECK(ask(scene, "dan") == "ok");
  answer(scene, "ann", false);
  scene.circumstances.most_events = 2 * scene.room.rev;
  CHECK(ask(scene, "dan") == "not-allowed");
}

TEST_CASE("someone who comes to hold both seats keeps the one they took") {
  const Scene scene;
  CHECK(scene.room.seat_of(Identity{"bob", {"ann", "bob"}}) == Seat::second);
  CHECK(scene.room.seat_of(Identity{"ann", {"bob", "ann"}}) == Seat::first);
  CHECK(scene.room.seat_of(Identity{"phone", {"bob", "phone"}}) == Seat::second);
}

TEST_CASE("a request ends for good when the seat's player returns or the asker leaves") {
  Scene scene = without_bob();
  ask(scene, "eve");
  SUBCASE("the player returns") {
    scene.come_back(Seat::second);
  }
  SUBCASE("the asker leaves") {
    scene.circumstances.presence.asker = false;
  }
  scene.wait(1s);
  scene.leave(Seat::second);
  scene.circumstances.presence.asker = true;
  CHECK(answer(scene, "ann", true) == "not-allowed");
  CHECK(ask(scene, "dan") == "ok");
  CHECK(answer(scene, "ann", true) == "ok");
  CHECK(scene.room.players.second == "dan");
}

TEST_CASE("after the end, a seat that changed hands belongs to its first holder and its last") {
  Scene scene = finished_by_eve();
  const Rev rev = scene.room.rev;
  CHECK(!scene.room.reclaimable_by(Identity::of("bob")));
  CHECK(scene.act("bob", command::ReclaimSeat{}) == "ok");
  CHECK(scene.room.rev == rev);
  CHECK(scene.room.seat_of(Identity::of("bob")) == Seat::second);
  CHECK(scene.room.seat_of(Identity::of("eve")) == Seat::second);
}

TEST_CASE("someone from whom a seat was reclaimed in play has no part in the result") {
  Scene scene = without_bob();
  ask(scene, "eve");
  answer(scene, "ann", true);
  scene.act("bob", command::ReclaimSeat{});
  scene.resign("ann");
  CHECK(!scene.room.seat_of(Identity::of("eve")));
}

TEST_CASE("of a seat's two holders, the one who asks for the rematch plays it") {
  for (const char* who : {"bob", "eve"}) {
    for (const bool offers : {true, false}) {
      Scene scene = finished_by_eve();
      scene.offer(offers ? who : "ann", Proposal::rematch);
      CHECK(scene.accept(offers ? "ann" : who, Proposal::rematch) == "ok");
      CHECK(scene.rematch->players == BySeat<PlayerId>{who, "ann"});
      CHECK(scene.room.seat_of(Identity::of("bob")) == Seat::second);
      CHECK(scene.room.seat_of(Identity::of("eve")) == Seat::second);
    }
  }
}

}  // namespace crownhead::room::test
