#include "escape.hpp"

#include <fmt/core.h>

namespace crownhead::site {
namespace {

std::string with_codes_for(std::string_view marks, fmt::format_string<int> code,
                           std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    const int byte = static_cast<unsigned char>(letter);
    const bool plain = byte >= ' ' && marks.find(letter) == std::string_view::npos;
    escaped += plain ? std::string{letter} : fmt::format(code, int{byte});
  }
  return escaped;
}

}  // namespace

std::string escape_for_html(std::string_view text) {
  return with_codes_for("&<>\"'", "&#{};", text);
}

std::string escape_for_script(std::string_view text) {
  return with_codes_for("\\\"'`$", "\\u{:04x}", text);
}

}  // namespace crownhead::site
