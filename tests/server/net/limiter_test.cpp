#include "net/limiter.hpp"

#include <doctest/doctest.h>

namespace crownhead::net {
namespace {

using namespace std::chrono_literals;

struct Limited {
  Usage& of(std::string_view address) {
    return *held.emplace_back(limiter.usage_of(read_address(address).value()));
  }

  /// How many of 1,000 requests at once are let through.
  int requests(std::string_view address) {
    int taken = 0;
    for (int i = 0; i < 1000; ++i) taken += limiter.take_request(of(address), now) ? 1 : 0;
    return taken;
  }

  Settings settings{.trusted_proxies = {Range::read("fd00::1").value()},
                    .connections_per_address = 2,
                    .requests_per_address = 10,
                    .upload_bytes = 30,
                    .upload_bytes_per_address = 20};
  Limiter limiter{settings};
  std::vector<std::shared_ptr<Usage>> held;
  ports::Instant now{};
};

TEST_CASE_FIXTURE(Limited, "a /64 has only so many connections, and a trusted proxy any number") {
  for (int i = 0; i < 5; ++i) CHECK(limiter.add_connection(of("fd00::1")));
  CHECK(limiter.add_connection(of("fd00::2")));
  CHECK(limiter.add_connection(of("fd00::3")));
  CHECK_FALSE(limiter.add_connection(of("fd00::4")));
  CHECK(limiter.add_connection(of("fd00:0:0:1::4")));
  --of("fd00::2").connections;
  CHECK(limiter.add_connection(of("fd00::4")));
}

TEST_CASE_FIXTURE(Limited,
                  "requests come in a burst and then at a rate, which refusals do not slow") {
  CHECK(requests("192.0.2.1") == 200);
  CHECK(requests("192.0.2.2") == 200);
  now += 1s;
  CHECK(requests("192.0.2.1") == 10);
  now += 1h;
  CHECK(requests("192.0.2.1") == 200);
  CHECK(requests("fd00::1") == 1000);
}

TEST_CASE_FIXTURE(Limited, "an address that leaves too much unread is still sent small things") {
  of("192.0.2.1").unsent_bytes = settings.unsent_bytes_per_address;
  CHECK(limiter.may_buffer(of("192.0.2.1"), Limiter::always_buffered));
  CHECK_FALSE(limiter.may_buffer(of("192.0.2.1"), Limiter::always_buffered + 1));
  CHECK(limiter.may_buffer(of("192.0.2.2"), 2 * settings.unsent_bytes_per_address));
}

TEST_CASE_FIXTURE(Limited,
                  "uploads are bounded for each address and in all, even with limits lifted") {
  settings.limit_addresses = false;
  CHECK(requests("192.0.2.1") == 1000);
  CHECK(limiter.reserve_upload(of("192.0.2.1"), 20));
  CHECK_FALSE(limiter.reserve_upload(of("192.0.2.1"), 1));
  CHECK_FALSE(limiter.reserve_upload(of("192.0.2.2"), 11));
  limiter.release_upload(of("192.0.2.1"), 20);
  CHECK(limiter.reserve_upload(of("192.0.2.2"), 11));
}

TEST_CASE_FIXTURE(Limited, "an address is forgotten only once it has gone and owes nothing") {
  requests("192.0.2.1");
  held.clear();
  of("192.0.2.2");
  CHECK(limiter.forget_idle(now + 19s) == 2);
  CHECK(limiter.forget_idle(now + 20s) == 1);
  held.clear();
  CHECK(limiter.forget_idle(now + 20s) == 0);
}

}  // namespace
}  // namespace crownhead::net
