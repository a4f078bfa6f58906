#include "subject.hpp"

namespace crownhead::test {
namespace {

using ports::Redeemed;
using ports::RedeemFailure;

struct Devices : Caller {
  Identity identify(const PlayerId& own) {
    return read<Identity>([&](auto done) { subject->players().identify(own, done); });
  }

  void offer(const std::string& digest, const Identity& from) {
    REQUIRE(
        wait_for<bool>([&](auto done) { subject->players().offer({digest, from, on(2)}, done); }));
  }

  Redeemed redeem(const std::string& digest, const PlayerId& receiver, Date now = on(1)) {
    const Identity identity = identify(receiver);
    return wait_for<Redeemed>(
        [&](auto done) { subject->players().redeem(digest, identity, now, done); });
  }

  void forget(const PlayerId& own) {
    const Identity identity = identify(own);
    REQUIRE(wait_for<bool>([&](auto done) { subject->players().forget(identity, done); }));
  }

  const Redeemed refused = RedeemFailure::no_such_transfer;
};

TEST_CASE_FIXTURE(Devices, "a token that was never seen leads to the player of its own name") {
  CHECK(identify("phone") == Identity::of("phone"));
}

TEST_CASE_FIXTURE(Devices, "a transfer is spent once, and its receiver then holds both players") {
  offer("secret", Identity::of("phone"));
  subject->reopen();
  const Identity both{"laptop", {"phone", "laptop"}};
  CHECK(redeem("secret", "laptop") == Redeemed{both});
  CHECK(redeem("secret", "tablet") == refused);
  subject->reopen();
  CHECK(identify("laptop") == both);
  CHECK(identify("phone") == Identity::of("phone"));
}

TEST_CASE_FIXTURE(Devices, "a transfer ends when it expires, is swept or is replaced") {
  offer("first", Identity::of("phone"));
  offer("second", Identity::of("phone"));
  CHECK(redeem("first", "laptop") == refused);
  CHECK(redeem("second", "laptop", on(2)) == refused);
  expire({.now = on(2)});
  CHECK(redeem("second", "laptop") == refused);
  CHECK(identify("laptop") == Identity::of("laptop"));
}

TEST_CASE_FIXTURE(Devices, "a transfer that would join too many devices is refused and not spent") {
  Identity many{.own = "0"};
  for (std::size_t i = 0; i < ports::most_players_in_identity; ++i) {
    many.players.push_back(std::to_string(i));
  }
  offer("secret", many);
  CHECK(redeem("secret", "laptop") == Redeemed{RedeemFailure::too_many_devices});
  CHECK(redeem("secret", "1") == Redeemed{Identity{"1", many.players}});
}

TEST_CASE_FIXTURE(Devices,
                  "forgetting retires a token, its transfer and its list, but not the game") {
  change("game", playing({"phone", "opponent"}));
  offer("secret", Identity::of("phone"));
  forget("phone");
  change("game", over({"phone", "opponent"}));
  subject->reopen();
  CHECK(identify("phone").players.empty());
  CHECK(redeem("secret", "laptop") == refused);
  CHECK(listed({"phone"}).empty());
  CHECK(listed({"opponent"}) == Words{"game"});
  CHECK(load("game").size() == 2);
}

TEST_CASE_FIXTURE(Devices, "a list lasts until the last device that leads to it is forgotten") {
  change("game", playing({"phone", ""}));
  offer("secret", Identity::of("phone"));
  redeem("secret", "laptop");
  Words order;
  SUBCASE("the sender first") {
    order = {"phone", "laptop"};
  }
  SUBCASE("the receiver first") {
    order = {"laptop", "phone"};
  }
  forget(order[0]);
  CHECK(listed({"phone"}) == Words{"game"});
  forget(order[1]);
  CHECK(listed({"phone"}).empty());
}

}  // namespace
}  // namespace crownhead::test
