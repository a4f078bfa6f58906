#include "pdn/charset.hpp"

#include <iconv.h>
#include <uchardet/uchardet.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>

#include "engine/notation.hpp"
#include "rules/stop_poller.hpp"
#include "text.hpp"

namespace crownhead::engine::pdn {
namespace {

/// What uchardet is shown. It judges by counting the letters outside ASCII, and is slow, so it
/// gets a few thousand bytes of the words that have any. One accent is too few to count, and a
/// file may have no more, so it gets them three times.
std::string sample_of(std::string_view bytes, StopPoller poller) {
  constexpr std::size_t most = 8192;
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  std::string words;
  while (!bytes.empty() && words.size() < most) {
    poller.tick();
    const std::string_view word = take_while(bytes, std::not_fn(is_space)).substr(0, most);
    if (!std::ranges::all_of(word, is_ascii)) words.append(word).append(" ");
    take_while(bytes, is_space);
  }
  return (words + words + words).substr(0, most);
}

std::string charset_of(std::string_view sample) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), sample.data(), sample.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

/// Calls `visit` with the text as UTF-8, some whole characters at a time. Bytes that mean nothing
/// in `charset` are left out.
void convert(std::string_view bytes, const std::string& charset, const auto& visit) {
  iconv_t opened = iconv_open("UTF-8//IGNORE", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw NotationError("Text in " + charset + " cannot be read here. Save the file as UTF-8.");
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  constexpr std::size_t step = 4096;
  std::array<char, 4 * step> block{};
  for (std::size_t taken = step; taken > 0; bytes.remove_prefix(taken)) {
    const std::size_t offered = std::min(bytes.size(), step);
    // Null asks for the letter that some converters hold back in case an accent follows.
    char* in = offered > 0 ? const_cast<char*>(bytes.data()) : nullptr;
    std::size_t in_left = offered;
    char* out = block.data();
    std::size_t out_left = block.size();
    iconv(converter.get(), &in, &in_left, &out, &out_left);
    visit(std::string_view(block.data(), out));
    taken = offered - in_left;
  }
}

}  // namespace

std::string to_text(std::string_view bytes, const ShouldStop& should_stop) {
  std::string text;
  // No byte becomes more than three, and pages that are never written cost no memory.
  text.reserve(3 * bytes.size());
  char previous = ' ';
  const std::string charset = charset_of(sample_of(bytes, StopPoller(should_stop)));
  convert(bytes, charset, [&](std::string_view block) {
    if (should_stop()) throw Stopped();
    while (!block.empty()) {
      const char c = take_byte(block);
      // Old programs pad a file with zeros, but no text follows them.
      if (previous == '\0' && c != '\0') {
        throw NotationError("This is not a PDN file: it is not text. Save it as UTF-8.");
      }
      if (c == '\r' || c == '\n') {
        if (c == '\r' || previous != '\r') text += '\n';
      } else {
        text += is_control(c) ? ' ' : c;
      }
      previous = c;
    }
  });
  return text;
}

}  // namespace crownhead::engine::pdn
