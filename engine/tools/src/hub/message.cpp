#include "hub/message.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <cmath>
#include <iterator>
#include <sstream>

namespace crownhead::tools {
namespace {

constexpr std::string_view blanks = " \t\r";
constexpr std::string_view name_enders = " \t\r=";

bool skip(std::string_view& text, char wanted) {
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(1);
  return true;
}

std::string take_until(std::string_view& text, std::string_view enders) {
  std::string taken(text.substr(0, text.find_first_of(enders)));
  text.remove_prefix(taken.size());
  return taken;
}

std::string take_value(std::string_view& text) {
  text = boost::trim_left_copy(text);
  if (!skip(text, '=')) return {};
  text = boost::trim_left_copy(text);
  if (!skip(text, '"')) return take_until(text, blanks);
  std::string value = take_until(text, "\"");
  skip(text, '"');
  return value;
}

/// The protocol has no escapes, so what would end the value or the line is replaced.
std::string write_value(std::string value) {
  std::ranges::replace(value, '"', '\'');
  std::ranges::replace_if(value, [](unsigned char c) { return c < ' '; }, ' ');
  const bool plain = !value.empty() && value.find_first_of(name_enders) == std::string::npos;
  return plain ? value : '"' + value + '"';
}

}  // namespace

Message Message::read(std::string_view line) {
  line = boost::trim_left_copy(line);
  Message message{take_until(line, blanks)};
  for (line = boost::trim_copy(line); !line.empty(); line = boost::trim_left_copy(line)) {
    std::string name = take_until(line, name_enders);
    message.arguments.emplace_back(std::move(name), take_value(line));
  }
  return message;
}

std::string Message::write() const {
  std::string line = command;
  for (const auto& [name, value] : arguments) line += ' ' + name + '=' + write_value(value);
  return line;
}

std::optional<std::string> Message::find(std::string_view name) const {
  for (const auto& [given, value] : arguments) {
    if (given == name) return value;
  }
  return std::nullopt;
}

std::string Message::text(std::string_view name) const {
  if (const std::optional<std::string> value = find(name)) return *value;
  throw HubError(command + " needs " + std::string(name) + "=.");
}

std::optional<double> Message::number(std::string_view name) const {
  const std::optional<std::string> value = find(name);
  if (!value) return std::nullopt;
  std::string_view digits = *value;
  skip(digits, '+');
  double result = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), result);
  if (error != std::errc() || end != digits.end() || !std::isfinite(result)) {
    throw HubError(std::string(name) + " must be a number, not '" + *value + "'.");
  }
  return result;
}

std::vector<std::string> words_of(const std::string& list) {
  std::istringstream words(list);
  return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace crownhead::tools
