#include <algorithm>
#include <array>

#include "subject.hpp"

namespace crownhead::test {
namespace {

using ports::Redeemed;
using ports::RedeemFailure;

struct Devices : Caller {
  void offer(const std::string& digest, const Identity& from) {
    REQUIRE(
        wait_for<bool>([&](auto done) { subject->players().offer({digest, from, on(2)}, done); }));
  }

  Redeemed redeem(const std::string& digest, const PlayerId& receiver, Date now = on(1)) {
    return wait_for<Redeemed>(
        [&](auto done) { subject->players().redeem(digest, receiver, now, done); });
  }

  Redeemed link(const PlayerId& sender, const PlayerId& receiver) {
    offer(sender + " to " + receiver, identify(sender));
    return redeem(sender + " to " + receiver, receiver);
  }

  /// Links each of the devices "0", "1"... to the one before, and answers with the last.
  Identity chain(std::size_t devices) {
    for (std::size_t i = 1; i < devices; ++i) link(std::to_string(i - 1), std::to_string(i));
    return identify(std::to_string(devices - 1));
  }

  void forget(const PlayerId& own) {
    REQUIRE(wait_for<bool>([&](auto done) { subject->players().forget(own, on(1), done); }));
  }

  void rename(const PlayerId& own, const std::string& name) {
    REQUIRE(wait_for<bool>([&](auto done) { subject->players().rename(own, name, on(1), done); }));
  }

  Words names(const Words& players) {
    return read<Words>([&](auto done) { subject->players().names(players, done); });
  }

  const Redeemed refused = RedeemFailure::no_such_transfer;
  const Redeemed too_many = RedeemFailure::too_many_devices;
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
  const Identity many = chain(ports::most_players_in_identity);
  offer("secret", many);
  CHECK(redeem("secret", "laptop") == too_many);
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

TEST_CASE_FIXTURE(Devices, "linked devices see each other's new games, however they were linked") {
  constexpr int devices = 4;
  struct Link {
    int sender;
    int receiver;
  };
  std::vector<Link> links;
  for (int i = 0; i < devices * devices; ++i) {
    if (i / devices != i % devices) links.push_back({i / devices, i % devices});
  }
  // Every way to make three links, but for the devices' names.
  for (std::size_t way = 0; way < links.size() * links.size(); ++way) {
    CAPTURE(way);
    const auto name = [&](int device) { return std::to_string(way * devices + device); };
    std::array group{0, 1, 2, 3};
    for (const Link& next : {links[0], links[way / links.size()], links[way % links.size()]}) {
      link(name(next.sender), name(next.receiver));
      std::ranges::replace(group, int{group[next.receiver]}, int{group[next.sender]});
    }
    const std::array found{identify(name(0)), identify(name(1)), identify(name(2)),
                           identify(name(3))};
    for (const auto [starter, viewer] : links) {
      CHECK(found[viewer].is(found[starter].players.front()) == (group[viewer] == group[starter]));
    }
  }
}

TEST_CASE_FIXTURE(Devices, "a receiver's other devices follow it, and the sender gains nothing") {
  link("phone", "laptop");
  link("phone", "watch");
  CHECK(link("tablet", "laptop") == Redeemed{Identity{"laptop", {"tablet", "phone", "laptop"}}});
  CHECK(identify("phone").players == Words{"tablet", "phone"});
  CHECK(identify("watch").players == Words{"tablet", "phone", "watch"});
  CHECK(identify("tablet") == Identity::of("tablet"));
}

TEST_CASE_FIXTURE(Devices, "a forgotten token neither follows, nor redeems, nor offers") {
  link("phone", "laptop");
  forget("phone");
  link("tablet", "laptop");
  CHECK(link("tablet", "phone") == refused);
  offer("late", Identity::of("phone"));
  CHECK(redeem("late", "watch") == refused);
  CHECK(identify("phone").players.empty());
}

TEST_CASE_FIXTURE(Devices,
                  "a transfer leads to where its sender starts games when it is redeemed") {
  offer("early", Identity::of("phone"));
  link("tablet", "phone");
  CHECK(redeem("early", "laptop") == Redeemed{Identity{"laptop", {"tablet", "phone", "laptop"}}});
}

TEST_CASE_FIXTURE(Devices, "if the receiver's other devices cannot all follow, none is linked") {
  SUBCASE("one would hold too many players") {
    chain(ports::most_players_in_identity);
  }
  SUBCASE("there are too many of them") {
    for (std::size_t i = 0; i <= ports::most_devices_moved; ++i) link("0", std::to_string(i + 1));
  }
  offer("secret", Identity::of("tablet"));
  CHECK(redeem("secret", "1") == too_many);
  CHECK(identify("0") == Identity::of("0"));
  CHECK(identify("1").players == Words{"0", "1"});
  CHECK(redeem("secret", "laptop") == Redeemed{Identity{"laptop", {"tablet", "laptop"}}});
}

TEST_CASE_FIXTURE(Devices,
                  "links that lead to no game last 30 days from their device's last visit") {
  link("phone", "laptop");
  link("phone", "tablet");
  identify("tablet", on(20));
  expire({.now = on(31)});
  CHECK(identify("laptop").is("phone"));
  expire({.now = on(32)});
  CHECK(identify("laptop") == Identity::of("laptop"));
  CHECK(identify("tablet").is("phone"));
  expire({.now = on(51)});
  CHECK(identify("tablet") == Identity::of("tablet"));
}

TEST_CASE_FIXTURE(Devices, "links last for as long as any of their players has a game") {
  link("phone", "laptop");
  SUBCASE("the sender") {
    change("game", over({"phone", ""}));
  }
  SUBCASE("the receiver") {
    change("game", over({"laptop", ""}));
  }
  for (const int day : {100, 200}) expire({.now = on(day)});
  CHECK(identify("laptop").is("phone"));
  expire({.now = on(300), .finished_before = on(300)});
  CHECK(identify("laptop") == Identity::of("laptop"));
}

TEST_CASE_FIXTURE(Devices, "idle tokens expire in batches, until none is left") {
  for (int i = 0; i < 120; ++i) link("phone", std::to_string(i));
  CHECK(expire_batch({.now = on(99)}).resume_at);
  CHECK_FALSE(expire_batch({.now = on(99)}).resume_at);
  for (int i = 0; i < 120; ++i) CHECK_FALSE(identify(std::to_string(i)).is("phone"));
}

TEST_CASE_FIXTURE(Devices, "a forgotten token that never played is a new one after 30 days") {
  forget("kiosk");
  expire({.now = on(31)});
  CHECK(identify("kiosk").players.empty());
  expire({.now = on(32)});
  CHECK(identify("kiosk") == Identity::of("kiosk"));
}

TEST_CASE_FIXTURE(Devices, "a token stays forgotten for as long as a game has its seat") {
  change("first", over({"phone", "phone"}), on(1));
  const auto play = [&] { change("game", over({"opponent", "phone"}), on(5)); };
  SUBCASE("forgotten twice") {
    play();
    forget("phone");
    forget("phone");
  }
  SUBCASE("a game that was stored a moment later") {
    forget("phone");
    play();
  }
  SUBCASE("a game that its other device began") {
    link("phone", "laptop");
    forget("phone");
    expire({.now = on(50)});
    play();
    forget("laptop");
  }
  for (const int day : {100, 200}) expire({.now = on(day), .finished_before = on(2)});
  CHECK(identify("phone").players.empty());
  expire({.now = on(300), .finished_before = on(9)});
  CHECK(identify("phone") == Identity::of("phone"));
}

TEST_CASE_FIXTURE(Devices,
                  "a token stays forgotten while a link leads to it, and both then expire") {
  link("phone", "laptop");
  forget("phone");
  identify("laptop", on(90));
  expire({.now = on(100)});
  CHECK(identify("phone").players.empty());
  for (const int day : {200, 300}) expire({.now = on(day)});
  CHECK(identify("phone") == Identity::of("phone"));
  CHECK(identify("laptop") == Identity::of("laptop"));
}

TEST_CASE_FIXTURE(Devices, "forgetting deletes a batch of a long list, and the sweep the rest") {
  add_games(2100, playing({"phone", ""}));
  forget("phone");
  CHECK(count_unfinished({"phone"}, 9999) == 1100);
  expire({.now = on(40)});
  CHECK(listed({"phone"}).empty());
  CHECK(identify("phone").players.empty());
}

TEST_CASE_FIXTURE(Devices, "a name is kept as it is given, replaced and removed") {
  const std::string name = "O'Zoë \"👩‍👩‍👧\" \\ $1";
  rename("phone", "Ann");
  rename("phone", name);
  CHECK(names({"laptop", "phone", ""}) == Words{"", name, ""});
  rename("phone", "");
  CHECK(names({"phone"}) == Words{""});
}

TEST_CASE_FIXTURE(Devices, "linked devices share one name, which forgetting either removes") {
  rename("laptop", "Ann");
  SUBCASE("the receiver's, if the sender has none") {}
  SUBCASE("else the sender's") {
    rename("laptop", "Guest");
    rename("phone", "Ann");
  }
  link("phone", "laptop");
  CHECK(names({"phone", "laptop"}) == Words{"Ann", "Ann"});
  forget("laptop");
  rename("laptop", "Too late");
  CHECK(names({"phone", "laptop"}) == Words{"", ""});
}

TEST_CASE_FIXTURE(Devices, "a name that leads to no game expires") {
  rename("phone", "Ann");
  rename("kiosk", "Bob");
  change("game", over({"phone", ""}));
  expire({.now = on(31)});
  CHECK(names({"phone", "kiosk"}) == Words{"Ann", "Bob"});
  for (const int day : {32, 100}) expire({.now = on(day)});
  CHECK(names({"phone", "kiosk"}) == Words{"Ann", ""});
}

}  // namespace
}  // namespace crownhead::test
