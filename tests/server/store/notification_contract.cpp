#include <algorithm>

#include "ports/notification_store.hpp"
#include "subject.hpp"

namespace crownhead::test {
namespace {

using ports::Delivery;
using ports::Subscribed;

constexpr Duration lease{15'000};

struct Outbox : Caller {
  ports::NotificationStore& store() {
    return dynamic_cast<ports::NotificationStore&>(subject->games());
  }

  Subscribed subscribe(const PlayerId& token, const std::string& id, const char* auth = "auth") {
    now += Duration{1};
    const ports::Subscriber subscriber{id, token, "service", {"to " + id, "key", auth}};
    return wait_for<Subscribed>([&](auto done) { store().subscribe(subscriber, now, done); });
  }

  void notify(const PlayerId& player, NotificationKind kind = NotificationKind::turn) {
    ports::Append change{"game", std::ssize(load("game")), {"event"}, playing(), {{player, kind}}};
    change.summary.card = "card";
    REQUIRE(append({change}, {}, now) == ports::Outcome::stored);
  }

  std::vector<Delivery> claim(std::size_t most = 100) {
    return wait_for<std::vector<Delivery>>(
        [&](auto done) { store().claim({{{"service", most}}, now, now + lease}, done); });
  }

  /// The subscriptions that a claim is for, each of which is then done with.
  Words deliver() {
    Words ids;
    for (const Delivery& delivery : claim()) {
      ids.push_back(delivery.to.id);
      settle(delivery, {});
    }
    std::ranges::sort(ids);
    return ids;
  }

  void settle(const Delivery& delivery, const ports::Settlement& settlement) {
    REQUIRE(wait_for<bool>([&](auto done) { store().settle(delivery, settlement, done); }));
  }

  void link(const PlayerId& sender, const PlayerId& receiver) {
    wait_for<bool>([&](auto done) {
      subject->players().offer({"secret", Identity::of(sender), on(2)}, done);
    });
    wait_for<ports::Redeemed>(
        [&](auto done) { subject->players().redeem("secret", receiver, now, done); });
  }

  Date now = on(1);
};

}  // namespace

TEST_CASE_FIXTURE(Outbox, "a claim shows the game as its latest move left it") {
  subscribe("bob", "b");
  notify("bob");
  change("game", {Status::playing, {"ann", "bob"}, {}, "moved on"}, now);
  CHECK(claim().at(0).summary.card == "moved on");
}

TEST_CASE_FIXTURE(Outbox, "a notification is stored with its change, and leased to one claimer") {
  subscribe("ann", "a");
  subscribe("bob", "b");
  notify("bob", NotificationKind::joined);
  CHECK(append({{"game", 7, {"event"}, playing(), {{"ann", NotificationKind::turn}}}}, {}, now) ==
        ports::Outcome::conflict);
  subject->reopen();

  CHECK(claim(0).empty());
  const std::vector<Delivery> claimed = claim();
  REQUIRE(claimed.size() == 1);
  CHECK(claimed[0].notification.to == "bob");
  CHECK(claimed[0].notification.kind == NotificationKind::joined);
  CHECK(claimed[0].to.subscription == PushSubscription{"to b", "key", "auth"});
  CHECK(claimed[0].summary.card == "card");
  CHECK(claim().empty());

  now += lease;
  CHECK(claim().at(0).tries == 2);
  settle(claimed[0], {.retry_at = now});
  CHECK_MESSAGE(claim().empty(), "a lease that has ended does not release the next");
}

TEST_CASE_FIXTURE(Outbox, "a later notification replaces an earlier one, and waits for its lease") {
  subscribe("bob", "b");
  notify("bob");
  notify("bob");
  const Delivery first = claim().at(0);
  CHECK(first.rev == 2);
  notify("bob", NotificationKind::ended);
  CHECK(claim().empty());
  settle(first, {.retry_at = now});
  now += Duration{1000};
  const std::vector<Delivery> claimed = claim();
  REQUIRE(claimed.size() == 1);
  CHECK(claimed[0].notification.kind == NotificationKind::ended);
  settle(claimed[0], {});
  now += lease;
  CHECK(claim().empty());
}

TEST_CASE_FIXTURE(Outbox, "a notification that is to wait is not due before its time") {
  subscribe("bob", "b");
  append({{"game", 0, {"event"}, playing(), {{"bob", NotificationKind::turn}}, lease}}, {}, now);
  CHECK(claim().empty());
  now += lease;
  CHECK(deliver() == Words{"b"});
}

TEST_CASE_FIXTURE(Outbox, "a paused subscription gets nothing, and a dropped one nothing more") {
  subscribe("bob", "b");
  notify("bob");
  settle(claim().at(0), {.pause_until = now + lease});
  notify("bob");
  CHECK(claim().empty());
  now += lease;
  settle(claim().at(0), {.unsubscribe = true});
  notify("bob");
  CHECK(claim().empty());
}

TEST_CASE_FIXTURE(Outbox, "a notification goes to the newest subscriptions of linked devices") {
  for (const std::string token : {"bob", "phone", "tablet"}) {
    if (token != "bob") link("bob", token);
    for (const char number : {'1', '2', '3', '4', '5', '6'})
      subscribe(token, token[0] + std::string{number});
  }
  notify("bob");
  CHECK(deliver() == Words{"p2", "p3", "p4", "p5", "p6", "t2", "t3", "t4", "t5", "t6"});

  notify("bob");
  wait_for<bool>([&](auto done) { subject->players().forget("phone", now, done); });
  CHECK(deliver() == Words{"t2", "t3", "t4", "t5", "t6"});
  CHECK(subscribe("phone", "p") == Subscribed::store_failed);
}

TEST_CASE_FIXTURE(Outbox, "an endpoint passes to another token only with its own secret") {
  subscribe("bob", "b");
  CHECK(subscribe("ann", "b", "a guess") == Subscribed::endpoint_taken);
  wait_for<bool>([&](auto done) { store().unsubscribe("b", "ann", done); });
  notify("bob");
  CHECK(deliver() == Words{"b"});
  notify("bob");
  CHECK(subscribe("ann", "b") == Subscribed::stored);
  CHECK(deliver().empty());
}

TEST_CASE_FIXTURE(Outbox, "old notifications expire, and so do subscriptions with no game") {
  subscribe("bob", "b");
  subscribe("eve", "e");
  notify("bob");
  expire({.now = now + ports::keep_idle_tokens + Duration{1}});
  CHECK(claim().empty());
  notify("bob");
  notify("eve");
  CHECK(deliver() == Words{"b"});
}

}  // namespace crownhead::test
