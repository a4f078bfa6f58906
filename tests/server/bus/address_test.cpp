#include "address.hpp"

#include <doctest/doctest.h>

namespace crownhead::bus {

TEST_CASE("a Redis URL needs only a host") {
  CHECK(Address::read("redis://cache") == Address{.host = "cache"});
  CHECK(Address::read("redis://[::1]:7/2") == Address{.host = "::1", .port = 7, .database = 2});
}

TEST_CASE("a password may come with a user or alone, and may be escaped") {
  CHECK(Address::read("redis://ann:a%40b:c@h") ==
        Address{.host = "h", .user = "ann", .password = "a@b:c"});
  CHECK(Address::read("redis://:secret@h") == Address{.host = "h", .password = "secret"});
  CHECK(Address::read("redis://:a#b?c^ d@h") == Address{.host = "h", .password = "a#b?c^ d"});
  CHECK(Address::read("redis://secret@h/") == Address{.host = "h", .password = "secret"});
}

TEST_CASE("rediss asks for TLS, and may name its files") {
  CHECK(Address::read("rediss://h").tls == Tls{});
  CHECK(Address::read("rediss://h?cacert=/a%20b&cert=c+d&key=k").tls == Tls{"/a b", "c+d", "k"});
}

TEST_CASE("anything else is refused") {
  for (const char* url : {"h:6379", "http://h", "redis://", "redis://h:x", "redis://h:70000",
                          "redis://h/x", "redis://a@b@h", "redis://%4@h", "redis://%zz@h",
                          "redis://[::1]x", "redis://h?cacert=a", "rediss://h?insecure=1"}) {
    CAPTURE(url);
    CHECK_THROWS_AS(Address::read(url), Broken);
  }
}

}  // namespace crownhead::bus
