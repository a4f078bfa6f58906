#include "site/url.hpp"

#include <doctest/doctest.h>

namespace crownhead::site {
namespace {

TEST_CASE("an address is spelt as a browser spells it") {
  CHECK(Url::read("HTTPS://Example.ORG:443")->text() == "https://example.org/");
  CHECK(Url::read("http://example.org:443/Games/checkers//")->text() ==
        "http://example.org:443/Games/checkers/");
  CHECK(Url::read("http://[::1]:8080/")->origin() == "http://[::1]:8080");
  CHECK(Url::read("http://10.0.0.1.nip.example:81")->origin() == "http://10.0.0.1.nip.example:81");
  CHECK(Url::read("http://10.0.0.1-a.example")->origin() == "http://10.0.0.1-a.example");
  CHECK(Url::read("http://192.0.2.1:8080")->origin() == "http://192.0.2.1:8080");
  CHECK(Url::read("http://[::1]")->origin() == "http://[::1]");
}

TEST_CASE("an address is only a scheme, a host and a path, with nothing that HTML would read") {
  for (const std::string text : {"",
                                 "null",
                                 "http",
                                 "example.org",
                                 "ftp://example.org",
                                 "http://",
                                 "http:///path",
                                 "http://a:",
                                 "http://a:65536",
                                 "http://a:65616",
                                 "http://a:99999",
                                 "http://a:131152",
                                 "http://a:8x",
                                 "http://me@a",
                                 "http://a?b",
                                 "http://a/?b",
                                 "http://a/#b",
                                 "http://a b",
                                 "http://[a",
                                 "http://a/\"",
                                 "http://a/'",
                                 "http://a/<",
                                 "http://a/&",
                                 "http://a/{{base}}",
                                 "http://a;b",
                                 "http://a%22b"}) {
    CHECK_MESSAGE(!Url::read(text).has_value(), text);
  }
}

}  // namespace
}  // namespace crownhead::site
