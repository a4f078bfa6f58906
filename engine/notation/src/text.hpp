#pragma once

#include <string>
#include <string_view>

/// Characters as notation sees them: ASCII, whatever the locale.
namespace crownhead::engine {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_letter(char c) {
  return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

/// Removes from the front of `text`, and returns, the characters that are `wanted`.
constexpr std::string_view take_while(std::string_view& text, const auto& wanted) {
  std::size_t length = 0;
  while (length < text.size() && wanted(text[length])) ++length;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

/// Removes `prefix` from the front of `text`, if it is there.
constexpr bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Removes and returns what comes before the next line break.
constexpr std::string_view take_line(std::string_view& text) {
  return take_while(text, [](char c) { return c != '\n'; });
}

/// Removes a hyphen, or one of the dashes that word processors put in its place.
bool take_dash(std::string_view& text);

/// Removes white space, the no-break kind included. Returns whether there was any.
bool take_space(std::string_view& text);

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);

/// Whether the two differ in letter case at most.
bool same_letters(std::string_view one, std::string_view another);

/// Someone's text for a message: in quotes, short, and printable ASCII on one line.
std::string quote(std::string_view text);

}  // namespace crownhead::engine
