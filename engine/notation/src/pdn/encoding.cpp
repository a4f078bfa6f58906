#include "pdn/encoding.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "engine/notation.hpp"

namespace crownhead::engine::pdn {
namespace {

constexpr char32_t replacement = 0xfffd;

/// Bytes 0x80 to 0x9f of Windows-1252. Every other byte is its own code point, as in Latin-1.
constexpr std::u16string_view windows_1252 =
    u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
static_assert(windows_1252.size() == 32);

char32_t byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]);
}

bool is_surrogate(char32_t point) {
  return point >= 0xd800 && point <= 0xdfff;
}

std::optional<char32_t> take_utf8(std::string_view& bytes) {
  const char32_t lead = byte_at(bytes, 0);
  if (lead < 0xc0 || lead > 0xf4) return std::nullopt;
  const std::size_t length = 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
  if (bytes.size() < length) return std::nullopt;

  char32_t point = lead & (0x7f >> length);
  for (std::size_t at = 1; at < length; ++at) {
    if ((byte_at(bytes, at) & 0xc0) != 0x80) return std::nullopt;
    point = point << 6 | (byte_at(bytes, at) & 0x3f);
  }
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  if (point < least_of_length[length] || point > 0x10ffff || is_surrogate(point))
    return std::nullopt;
  bytes.remove_prefix(length);
  return point;
}

/// Decides character by character, because collections are joined from files of both kinds.
char32_t take_narrow(std::string_view& bytes) {
  if (const std::optional<char32_t> point = take_utf8(bytes)) return *point;
  const char32_t byte = byte_at(bytes, 0);
  bytes.remove_prefix(1);
  return byte >= 0x80 && byte < 0xa0 ? windows_1252[byte - 0x80] : byte;
}

/// `high` is where in each pair the more significant byte is.
char32_t take_utf16(std::string_view& bytes, std::size_t high) {
  const auto peek = [&] {
    return bytes.size() < 2 ? replacement : byte_at(bytes, high) << 8 | byte_at(bytes, 1 - high);
  };
  const char32_t first = peek();
  bytes.remove_prefix(std::min<std::size_t>(2, bytes.size()));
  if (!is_surrogate(first)) return first;
  const char32_t second = peek();
  if (first >= 0xdc00 || second < 0xdc00 || second > 0xdfff) return replacement;
  bytes.remove_prefix(2);
  return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

/// For UTF-16, where the high byte is: by the byte order mark, or by where ASCII leaves zeros.
std::optional<std::size_t> utf16_high_byte(std::string_view bytes) {
  if (bytes.starts_with("\xfe\xff")) return 0;
  if (bytes.starts_with("\xff\xfe")) return 1;
  const std::string_view sample = bytes.substr(0, 4096);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < sample.size(); ++at) zeros[at % 2] += sample[at] == '\0' ? 1 : 0;
  for (const std::size_t high : {0, 1}) {
    if (zeros[high] > sample.size() / 8 + 4 * zeros[1 - high]) return high;
  }
  return std::nullopt;
}

void append_utf8(std::string& text, char32_t point) {
  if (point < 0x80) {
    text += static_cast<char>(point);
    return;
  }
  int trailing = 1 + (point >= 0x800 ? 1 : 0) + (point >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xff80 >> trailing | point >> 6 * trailing);
  while (trailing-- > 0) text += static_cast<char>(0x80 | (point >> 6 * trailing & 0x3f));
}

}  // namespace

std::string decode(std::string_view bytes) {
  const std::optional<std::size_t> high = utf16_high_byte(bytes);
  std::string text;
  text.reserve(bytes.size());
  char32_t previous = ' ';
  while (!bytes.empty()) {
    const char32_t point = high ? take_utf16(bytes, *high) : take_narrow(bytes);
    if (previous == 0 && point != 0) {
      throw NotationError(
          "This is not a PDN file: it is not text in UTF-8, UTF-16 or Windows-1252.");
    }
    if (point == '\r' || point == 0x85 || point == 0x2028 || point == 0x2029) {
      text += '\n';
    } else if (point == '\n') {
      if (previous != '\r') text += '\n';
    } else {
      // Old programs end a file with Ctrl-Z, or pad it with zeros.
      append_utf8(text, point < ' ' || point == 0x7f ? ' ' : point);
    }
    previous = point;
  }
  return text;
}

}  // namespace crownhead::engine::pdn
