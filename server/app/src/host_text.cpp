#include "host_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <fstream>
#include <stdexcept>

#include "engine/notation.hpp"
#include "engine/pdn_charset.hpp"
#include "protocol/breaks_a_line.hpp"

namespace crownhead::app {
namespace {

constexpr std::size_t most_name_code_points = 60;
constexpr std::size_t most_about_kilobytes = 64;

std::string bytes_of_about(const std::filesystem::path& file) {
  std::error_code error;
  const auto status = std::filesystem::status(file, error);
  if (error) throw std::invalid_argument{"a file that it can read (" + error.message() + ')'};
  if (std::filesystem::is_directory(status))
    throw std::invalid_argument{"a file rather than a folder"};
  std::ifstream stream{file, std::ios::binary};
  if (!stream) throw std::invalid_argument{"a file that the server's user may read"};

  std::string bytes(most_about_kilobytes * 1024 + 1, '\0');
  if (stream.read(bytes.data(), std::ssize(bytes))) {
    throw std::invalid_argument{fmt::format("a file of at most {} KB", most_about_kilobytes)};
  }
  bytes.resize(static_cast<std::size_t>(stream.gcount()));
  return bytes;
}

}  // namespace

std::string read_site_name(const std::string& text) {
  using boost::locale::conv::utf_to_utf;
  std::string name = boost::trim_copy(text);
  // The conversion leaves out what is not UTF-8.
  const std::u32string points = utf_to_utf<char32_t>(name);
  if (utf_to_utf<char>(points) != name) throw std::invalid_argument{"text in UTF-8"};
  if (points.empty() || points.size() > most_name_code_points ||
      std::ranges::any_of(points, protocol::breaks_a_line)) {
    throw std::invalid_argument{
        fmt::format("one line of 1 to {} characters", most_name_code_points)};
  }
  return name;
}

std::string read_about(const std::filesystem::path& file) {
  constexpr const char* plain_text = "a file that is saved as plain text";
  const std::string bytes = bytes_of_about(file);
  if (bytes.starts_with("{\\rtf") || bytes.starts_with("%PDF-"))
    throw std::invalid_argument{plain_text};
  try {
    std::string text = engine::pdn::to_text(bytes, [] { return false; });
    boost::erase_all(text, "\uFEFF");
    return boost::trim_copy(text);
  } catch (const engine::NotationError&) {
    throw std::invalid_argument{plain_text};
  }
}

}  // namespace crownhead::app
