#include "net/trust.hpp"

#include <doctest/doctest.h>

namespace crownhead::net {
namespace {

Address ip(std::string_view text) {
  return read_address(text).value();
}

TEST_CASE("an IPv6 /64 is one address, and so is an IPv4 address however it is written") {
  CHECK(limit_key(ip("2001:db8:1:2:aaaa::1")) == "2001:db8:1:2::/64");
  CHECK(limit_key(ip("[2001:db8:1:2::9]:443")) == "2001:db8:1:2::/64");
  CHECK(limit_key(ip("2001:db8:1:3::1")) == "2001:db8:1:3::/64");
  CHECK(limit_key(ip("fe80::1%1")) == "fe80::/64");
  CHECK(limit_key(ip("::ffff:192.0.2.7")) == "192.0.2.7");
  CHECK(limit_key(ip("192.0.2.7:5123")) == "192.0.2.7");
}

TEST_CASE("a range holds the addresses that share its first bits") {
  CHECK(Range::read("172.16.0.9/12")->contains(ip("172.31.255.255")));
  CHECK_FALSE(Range::read("172.16.0.0/12")->contains(ip("172.32.0.0")));
  CHECK(Range::read("fd00::/8")->contains(ip("fdab::1")));
  CHECK_FALSE(Range::read("0.0.0.0/0")->contains(ip("2001:db8::1")));
  CHECK_FALSE(Range::read("192.0.2.1")->contains(ip("192.0.2.0")));
  for (const std::string text : {"", "proxy", "10.0.0/8", "10.0.0.0/", "10.0.0.0/33", "::/129",
                                 "::/1x", "10.0.0.0/4294967296", "10.0.0.0/-1"}) {
    CHECK_MESSAGE(!Range::read(text).has_value(), text);
  }
}

TEST_CASE("a forwarded address is believed only as far back as trusted proxies vouch for it") {
  const Settings settings{.trusted_proxies = {Range::read("10.0.0.0/8").value()}};
  CHECK(visitor_behind(settings, ip("192.0.2.1"), "198.51.100.1") == ip("192.0.2.1"));
  CHECK(visitor_behind(settings, ip("10.0.0.1"), "203.0.113.9, 198.51.100.1, 10.0.0.2") ==
        ip("198.51.100.1"));
  CHECK(visitor_behind(settings, ip("10.0.0.1"), "198.51.100.1, unknown") == ip("10.0.0.1"));
  CHECK(visitor_behind(settings, ip("10.0.0.1"), "") == ip("10.0.0.1"));
}

TEST_CASE("a page may connect to the host it came from, and from an origin that is allowed") {
  const Settings settings{.allowed_origins = {*site::Url::read("https://club.example/play")}};
  CHECK(allows_origin(settings, "http://pi:8080", "PI:8080"));
  CHECK(allows_origin(settings, "https://games.example", "games.example:443"));
  CHECK(allows_origin(settings, "https://club.example", "inside:8080"));
  for (const std::string origin : {"http://pi:8081", "http://pi", "http://club.example", "null", "",
                                   "https://club.example.evil.example"}) {
    CHECK_MESSAGE(!allows_origin(settings, origin, "pi:8080"), origin);
  }
}

}  // namespace
}  // namespace crownhead::net
