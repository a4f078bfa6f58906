#include "text.hpp"

#include <algorithm>

namespace crownhead::engine {

bool take_dash(std::string_view& text) {
  return take(text, "-") || take(text, "\u2010") || take(text, "\u2011") || take(text, "\u2013") ||
         take(text, "\u2014") || take(text, "\u2212");
}

bool take_space(std::string_view& text) {
  bool found = false;
  while (!take_while(text, is_space).empty() || take(text, "\u00a0") || take(text, "\u202f") ||
         take(text, "\u200b") || take(text, "\ufeff")) {
    found = true;
  }
  return found;
}

std::string_view trim(std::string_view text) {
  take_space(text);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

bool same_letters(std::string_view one, std::string_view another) {
  return std::ranges::equal(one, another, {}, to_lower, to_lower);
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  std::ranges::transform(lowered, lowered.begin(), to_lower);
  return lowered;
}

std::string quote(std::string_view text) {
  constexpr std::size_t most = 40;
  std::string quoted = "\"";
  for (const char c : text.substr(0, most)) {
    if (is_space(c)) {
      quoted += ' ';
    } else {
      quoted += c > ' ' && c <= '~' ? c : '?';
    }
  }
  return quoted + (text.size() > most ? "...\"" : "\"");
}

}  // namespace crownhead::engine
