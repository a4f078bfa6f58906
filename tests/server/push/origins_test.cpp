// Only text is compared here. Nothing is looked up or connected to.

#include "push/origins.hpp"

#include <doctest/doctest.h>

namespace crownhead::push {
namespace {

Origins listed() {
  Origins origins;
  for (const char* entry : {"HTTPS://Push.example:443/", "https://*.many.example",
                            "http://127.0.0.1:8000", "http://[::1]:8000"}) {
    REQUIRE(origins.add(entry));
  }
  return origins;
}

}  // namespace

TEST_CASE("an endpoint at a listed origin is posted to with its path and query as they came") {
  const auto endpoint = listed().admit("https://PUSH.example:443/a/../b%2Fc?token=x%2by");
  REQUIRE(endpoint);
  CHECK(endpoint->origin == "https://push.example");
  CHECK(endpoint->url == "https://push.example/a/../b%2Fc?token=x%2by");
  CHECK(listed().admit("https://push.example?@other.example")->url ==
        "https://push.example/?@other.example");
  CHECK(listed().admit("http://127.0.0.1:8000/a")->origin == "http://127.0.0.1:8000");
  CHECK(listed().admit("http://[::1]:8000/a")->origin == "http://[::1]:8000");
}

TEST_CASE("the hosts under a wildcard are one service, each with its own origin") {
  const auto endpoint = listed().admit("https://a.b-2.many.example/w/?token=1");
  REQUIRE(endpoint);
  CHECK(endpoint->service == "https://*.many.example");
  CHECK(endpoint->origin == "https://a.b-2.many.example");
}

TEST_CASE("an endpoint that only resembles a listed origin is refused") {
  for (const std::string_view endpoint : {"http://push.example/",
                                          "https://push.example:8443/",
                                          "https://push.example:65979/",
                                          "https://push.example.other.example/",
                                          "https://a.push.example/",
                                          "https://push.example@other.example/",
                                          "https://other.example@push.example/",
                                          "https://other.example\\@push.example/",
                                          "https://other.example#@push.example/",
                                          "https://other.example/https://push.example/",
                                          "https://other.example%2f.many.example/",
                                          "https://other.example?.many.example",
                                          "https://many.example/",
                                          "https://.many.example/",
                                          "https://*.many.example/",
                                          "https://toomany.example/",
                                          "https://a.many.example:444/",
                                          "http://a.many.example/",
                                          "https://push.example/a b",
                                          "https://push.example/a\r\nHost: other.example",
                                          "https:push.example",
                                          "//push.example/",
                                          "ftp://push.example/",
                                          "http://127.0.0.1:8001/",
                                          "http://127.0.0.1/",
                                          "http://localhost:8000/",
                                          ""}) {
    CAPTURE(endpoint);
    CHECK_FALSE(listed().admit(endpoint));
  }
}

TEST_CASE("an entry is an origin and nothing more") {
  for (const std::string_view entry :
       {"push.example", "https://push.example/path", "https://push.example?query", "https://*",
        "https://a.*.example", "https://user@push.example", "ftp://push.example", "https://", ""}) {
    CAPTURE(entry);
    CHECK_FALSE(Origins{}.add(entry));
  }
}

TEST_CASE("the browsers' own services are allowed by default, over HTTPS alone") {
  const Origins origins = Origins::of_browsers();
  for (const std::string host : {"fcm.googleapis.com", "updates.push.services.mozilla.com",
                                 "web.push.apple.com", "wns2-par02p.notify.windows.com"}) {
    CAPTURE(host);
    CHECK(origins.admit("https://" + host + "/a"));
    CHECK_FALSE(origins.admit("http://" + host + "/a"));
  }
  CHECK_FALSE(origins.admit("https://storage.googleapis.com/a"));
}

}  // namespace crownhead::push
