#include "protocol/json_writer.hpp"

#include <fmt/format.h>

#include <boost/locale/utf.hpp>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

namespace crownhead::protocol {
namespace {

/// Whether `text` is valid UTF-8 with nothing to escape, as nearly every name is.
bool stands_for_itself(std::string_view text) {
  namespace utf = boost::locale::utf;
  for (auto next = text.begin(); next != text.end();) {
    const utf::code_point point = utf::utf_traits<char>::decode(next, text.end());
    if (point < ' ' || point == '"' || point == '\\' || !utf::is_valid_codepoint(point))
      return false;
  }
  return true;
}

}  // namespace

std::string JsonWriter::finish() && {
  close('}');
  text_.resize(size_ - 1);
  return std::move(text_);
}

JsonWriter& JsonWriter::cause_fields(const Explanation& why) {
  if (why.cause.empty()) return *this;
  field("cause", why.cause).key("args").object([&] {
    for (const engine::Argument& arg : why.args) {
      const auto* text = std::get_if<std::string>(&arg.value);
      text ? field(arg.name, Prose{*text}) : field(arg.name, std::get<std::int64_t>(arg.value));
    }
  });
  return *this;
}

void JsonWriter::value(Prose prose) {
  if (stands_for_itself(prose.text)) return value(prose.text);
  literal(
      nlohmann::json(prose.text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void JsonWriter::value(double item) {
  const bool whole = std::trunc(item) == item && std::abs(item) < 1e15;
  whole ? integer(static_cast<std::int64_t>(item)) : literal(fmt::format("{}", item));
}

void JsonWriter::grow(std::size_t bytes) {
  text_.resize(2 * (size_ + bytes));
}

void JsonWriter::integer(std::int64_t item) {
  constexpr std::size_t longest = 20;
  char* const start = room_for(longest + 1);
  char* const end = std::to_chars(start, start + longest, item).ptr;
  *end = ',';
  size_ = end + 1 - text_.data();
}

void JsonWriter::close(char bracket) {
  if (text_[size_ - 1] == ',') --size_;
  put(std::string_view{&bracket, 1}, ",");
}

}  // namespace crownhead::protocol
