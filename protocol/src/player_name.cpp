#include "player_name.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cstdlib>
#include <memory>

#include "protocol/breaks_a_line.hpp"
#include "protocol/tournament_request.hpp"

namespace crownhead::protocol {
namespace {

using boost::locale::conv::utf_to_utf;

/// As a reader counts them: a letter with its accents is one, and so is any emoji.
constexpr int most_characters = 24;
constexpr int most_title_characters = 60;

/// The longest emoji has ten. More is a pile of accents that would cover the lines around it.
constexpr int most_code_points_in_character = 12;

utf8proc_category_t category(char32_t point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(point));
}

bool is_space(char32_t point) {
  return category(point) == UTF8PROC_CATEGORY_ZS || (point >= U'\t' && point <= U'\r');
}

bool is_unseen(char32_t point) {
  return is_space(point) || utf8proc_get_property(static_cast<utf8proc_int32_t>(point))->ignorable;
}

bool fits(const std::u32string& name, int most) {
  int characters = 1;
  int points = 1;
  utf8proc_int32_t state = 0;
  for (std::size_t i = 1; i < name.size(); ++i) {
    if (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(name[i - 1]),
                                         static_cast<utf8proc_int32_t>(name[i]), &state)) {
      ++characters;
      points = 0;
    }
    if (++points > most_code_points_in_character) return false;
  }
  return characters <= most;
}

std::u32string trimmed(const Field& text) {
  return boost::trim_copy_if(utf_to_utf<char32_t>(text.text()), is_space);
}

}  // namespace

std::string read_player_name(const Field& name) {
  const auto points = trimmed(name);
  if (std::ranges::any_of(points, breaks_a_line)) {
    throw engine::ExplainedError(explain(
        "name-has-controls", "`name` must be free of control and direction-override characters."));
  }
  if (!fits(points, most_characters)) {
    throw engine::ExplainedError(explain(
        "name-too-long", "`name` must be at most {most} characters long.", most_characters));
  }
  return std::ranges::all_of(points, is_unseen) ? "" : utf_to_utf<char>(points);
}

std::string read_title(const Field& title) {
  const auto points = trimmed(title);
  if (std::ranges::any_of(points, breaks_a_line)) {
    throw engine::ExplainedError(
        explain("title-has-controls",
                "`title` must be free of control and direction-override characters."));
  }
  if (!fits(points, most_title_characters)) {
    throw engine::ExplainedError(explain("title-too-long",
                                         "`title` must be at most {most} characters long.",
                                         most_title_characters));
  }
  if (std::ranges::all_of(points, is_unseen)) {
    throw engine::ExplainedError(explain("title-missing", "A tournament needs a title."));
  }
  return utf_to_utf<char>(points);
}

std::string fold_name(std::string_view name) {
  const std::string text{name};
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded{
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free};
  std::string key = folded ? reinterpret_cast<const char*>(folded.get()) : text;
  // A page shows a run of spaces as one.
  const auto repeats =
      std::ranges::unique(key, [](char a, char b) { return a == ' ' && b == ' '; });
  key.erase(repeats.begin(), repeats.end());
  return key;
}

}  // namespace crownhead::protocol
