#include "site/site.hpp"

#include <doctest/doctest.h>

namespace crownhead::site {
namespace {

Site site_at(std::string_view public_url = "", const Host& host = {}) {
  Files files;
  files.contents = {
      {"pages/index.html", "home {{base}} {{site}} [{{publicUrl}}] {{base}}"},
      {"pages/g.html", "game {{base}}"},
      {"pages/404.html", "missing {{base}}"},
      {"pages/rules.html", "rules {{base}}"},
      {"pages/rules/turkish.html", "turkish {{base}}"},
      {"assets/main-1.js", "plain"},
      {"assets/main-1.js.br", "brotli"},
      {"assets/main-1.js.gz", "gzip"},
      {"pages/about.html", "<title>{{name}}</title>"},
      {"manifest.en.webmanifest", R"({"name":"{{name}}"})"},
      {"manifest.en.webmanifest.br", "stale"},
      {"service-worker.en.js", "`{{name}}`"},
      {"icon.svg", "icon"},
      {"languages/nl/pages/g.html", "partij {{base}}"},
      {"languages/nl/pages/404.html", "weg"},
      {"pages/t.html", "cup <!--preview-->Join {{name}}<!--/preview--> end"},
      {"languages/nl/pages/t.html", "beker <!--preview-->Doe mee<!--/preview--> eind"},
      {"pages/busy.html", "busy"},
      {"languages/nl/pages/busy.html", "druk"},
      {"language-tags", "en,nl"},
      {"build-id", "abc\n"}};
  return {std::move(files), Url::read(public_url), host};
}

std::string header(const Response& response, std::string_view name) {
  for (const auto& [each, value] : response.headers) {
    if (each == name) return value;
  }
  return {};
}

TEST_CASE("each page is served at its path, and knows its way to the root") {
  const Site site = site_at();
  CHECK(site.build() == "abc");
  CHECK(site.answer({"/", "pi:8080"}).body == "home ./ http://pi:8080/ [] ./");
  CHECK(site.answer({"/g/k3v9"}).body == "game ../");
  CHECK(site.answer({"/rules"}).body == "rules ./");
  CHECK(site.answer({"/rules/turkish"}).body == "turkish ../");
  CHECK(site.answer({"/no/such/page"}).body == "missing ../../");
}

TEST_CASE("nothing is served but pages and files, each by its one name") {
  for (const std::string path : {"/g", "/g/", "/g/a/b", "/index", "/404", "/busy", "/build-id",
                                 "/language-tags", "/languages/nl/pages/g.html", "/pages/g.html",
                                 "/assets/../pages/g.html", "//icon.svg", "icon.svg", "*"}) {
    CHECK_MESSAGE(site_at().answer({path}).status == 404, path);
  }
}

TEST_CASE("a page comes in the visitor's language, and no cache gives it to another") {
  const Site site = site_at();
  const Response dutch = site.answer({.path = "/g/k3v9", .accept_language = "nl"});
  CHECK(dutch.body == "partij ../");
  CHECK(header(dutch, "Vary") == "Accept-Encoding, Accept-Language, Cookie");
  CHECK(header(dutch, "Set-Cookie").empty());
  CHECK(site.answer({.path = "/none", .accept_language = "nl"}).body == "weg");
  CHECK(site.answer({.path = "/g/k3v9", .if_none_match = header(dutch, "ETag")}).status == 200);
}

TEST_CASE("a language that an address names is remembered for the whole site") {
  const Site site = site_at("https://club.example/play");
  const Response named = site.answer({.path = "/play/g/k3v9", .query = "language=nl"});
  CHECK(named.body == "partij ../");
  CHECK(header(named, "Set-Cookie") ==
        "crownhead-language=nl; Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax");
}

TEST_CASE("a shared link's preview is in its sender's language, and the page in its reader's") {
  const Response page = site_at().answer({.path = "/t/k3v9", .query = "preview=nl"});
  CHECK(page.body == "cup <!--preview-->Doe mee<!--/preview--> end");
  CHECK(header(page, "Set-Cookie").empty());
  CHECK(site_at().answer({.path = "/g/k3v9", .query = "preview=nl"}).body == "game ../");
}

TEST_CASE("a person is refused with a page in their language, and a program with a line") {
  const Site site = site_at();
  const Request person{.path = "/g/k3v9.pdn", .accept_language = "nl", .wants_page = true};
  CHECK(site.presented(Response::line(404, "No."), person).body == "weg");
  const Response busy = site.presented(Response::line(429, "No."), person);
  CHECK(busy.body == "druk");
  CHECK(busy.status == 429);
  CHECK(header(busy, "Content-Type").starts_with("text/html"));
  CHECK(site.presented(Response::line(200, "1. 11-15"), person).body == "1. 11-15\n");
  CHECK(site.presented(Response::line(429, "No."), {.path = "/"}).body == "No.\n");
}

TEST_CASE("a Host header cannot put anything into a page or its policy") {
  const Response page = site_at().answer({"/", "a\"><script>; script-src *"});
  CHECK(page.body == "home ./ ./ [] ./");
  CHECK(header(page, "Content-Security-Policy").find("script") == std::string::npos);
}

TEST_CASE("the site's name stays text in a page, a manifest and a script") {
  const Site site = site_at("", {.site_name = R"(<é>&"'\`${{base}})"});
  CHECK(site.answer({"/about"}).body == R"(<title>&#60;é&#62;&#38;&#34;&#39;\`${{base}}</title>)");
  const std::string in_script = "<é>&\\u0022\\u0027\\u005c\\u0060\\u0024{{base}}";
  CHECK(site.answer({"/service-worker.en.js"}).body == '`' + in_script + '`');
  CHECK(site.answer({.path = "/manifest.en.webmanifest", .accept_encoding = "br"}).body ==
        R"({"name":")" + in_script + "\"}");
}

TEST_CASE("a sub-path works whether or not the proxy takes it off") {
  const Site site = site_at("https://club.example/play");
  for (const std::string prefix : {"", "/play"}) {
    CHECK(site.answer({prefix + "/", "inside:80"}).body ==
          "home ./ https://club.example/play/ [https://club.example/play/] ./");
    CHECK(site.answer({prefix + "/g/k3v9"}).body == "game ../");
    CHECK(site.within(prefix + "/ws") == "/ws");
  }
  CHECK(site.answer({"/players"}).status == 404);
  CHECK(header(site.answer({"/play"}), "Location") == "/play/");
}

TEST_CASE("a sub-path may have the name of one of the pages") {
  const Site site = site_at("https://club.example/rules");
  CHECK(site.answer({"/rules/turkish"}).body == "turkish ../");
  CHECK(site.answer({"/rules/rules/turkish"}).body == "turkish ../");
}

TEST_CASE("a link with a slash too many leads to its page") {
  const Response response = site_at().answer({"/g/k3v9/"});
  CHECK(response.status == 308);
  CHECK(header(response, "Location") == "../k3v9");
}

TEST_CASE("a file is sent in the smallest encoding that the browser accepts") {
  const auto sent = [](const char* accepted) {
    const Response response =
        site_at().answer({.path = "/assets/main-1.js", .accept_encoding = accepted});
    return response.body + ' ' + header(response, "Content-Encoding");
  };
  CHECK(sent("gzip, deflate, BR") == "brotli br");
  CHECK(sent("gzip;q=0.5, br; q=0.0") == "gzip gzip");
  CHECK(sent("zebra, ;") == "plain ");
}

TEST_CASE("hashed assets are kept for good, and the rest is checked each time") {
  const Site site = site_at();
  CHECK(header(site.answer({"/assets/main-1.js"}), "Cache-Control").ends_with("immutable"));
  CHECK(header(site.answer({"/assets/main-0.js"}), "Cache-Control") == "no-store");
  for (const std::string path : {"/", "/icon.svg"}) {
    const Response first = site.answer({path});
    CHECK(header(first, "Cache-Control") == "no-cache");
    CHECK(site.answer({.path = path, .if_none_match = "W/" + header(first, "ETag")}).status == 304);
    CHECK(site.answer({.path = path, .if_none_match = "\"older\""}).status == 200);
  }
}

}  // namespace
}  // namespace crownhead::site
