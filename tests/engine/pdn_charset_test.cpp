#include <array>

#include "games.hpp"
#include "pdn_summary.hpp"

namespace crownhead::engine::testing {
namespace {

/// Checks a name in a file of one game, and first and last among many.
void check_name(const std::string& bytes, std::string_view name, const std::string& mark = "") {
  CAPTURE(name);
  const std::string game = "[White \"" + bytes + "\"]\n1. 11-15 22-18 *\n";
  const std::string others = repeated("[White \"Smith\"]\n1. 9-13 {A quiet start.} *\n", 500);
  CHECK(read_games(mark + game).at(0).tag("White") == name);
  CHECK(read_games(mark + game + others).front().tag("White") == name);
  CHECK(read_games(mark + others + game).back().tag("White") == name);
}

std::string as_utf16(std::u16string_view text, bool high_first) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8);
    const auto low = static_cast<char>(unit);
    bytes += {high_first ? high : low, high_first ? low : high};
  }
  return bytes;
}

TEST_CASE("UTF-8 is read with or without its mark, even from one accented letter") {
  for (const char* name : {"Zoë", "André", "François", "Søren", "Šimon", "Łukasz", "O’Brien",
                           "Иванов", "高", "Zoë 高 😀"}) {
    check_name(name, name);
    check_name(name, name, "\ufeff");
  }
}

TEST_CASE("a character is not cut in two, wherever in a long file it stands") {
  const std::string words = repeated("Иванов 高😀 ", 5000) + "end";
  CHECK(read_games("11-15 {" + words + "}").at(0).comments.at(0).text == words);
}

TEST_CASE("UTF-16 is read in either byte order by its mark") {
  for (const bool high_first : {true, false}) {
    const auto white_of = [&](const std::u16string& text) {
      return std::string(
          read_games(as_utf16(u"\ufeff" + text, high_first)).at(0).tag("White").value());
    };
    CHECK(white_of(u"[White \"Zoë 高 😀\"]\r\n11-15") == "Zoë 高 😀");
    CHECK(white_of(std::u16string(5000, u' ') + u"[White \"Al\"] 11-15") == "Al");
    CHECK(white_of(u"[White \"A\xd800l\"] 11-15") == "Al");
  }
}

TEST_CASE("Windows-1252 and Windows-1251 are read") {
  check_name(
      "Jos\xe9 Garc\xed"
      "a",
      "José García");
  check_name("J\xfcrgen M\xfcller", "Jürgen Müller");
  check_name("S\xf8ren", "Søren");
  check_name("\x8aimon", "Šimon");
  check_name(
      "O\x92"
      "Brien",
      "O’Brien");
  check_name("\xc8\xe2\xe0\xed\xee\xe2", "Иванов");
  check_name("\xcf\xe5\xf2\xf0\xee\xe2", "Петров");
}

TEST_CASE("a file that mixes encodings still gives its moves") {
  const std::array names{"André", "Andr\xe9", "Иванов", "\xc8\xe2\xe0\xed\xee\xe2",
                         "高",    "\x81\x8d"};
  const auto game = [](const std::string& name) {
    return "[White \"" + name + "\"]\n1. 11-15 {" + name + "} 22-18 {!} *\n";
  };
  for (const std::string mark : {"", "\ufeff"}) {
    for (const char* first : names) {
      for (const char* second : names) {
        const std::string file = mark + game(first) + mark + game(second);
        CAPTURE(file);
        CHECK(summary(file) == "english 11-15 22-18 | english 11-15 22-18");
      }
    }
  }
}

}  // namespace
}  // namespace crownhead::engine::testing
