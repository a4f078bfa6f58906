#include "engine/pdn_charset.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>

#include "engine/notation.hpp"
#include "rules/stop_poller.hpp"
#include "text.hpp"

namespace crownhead::engine::pdn {
namespace {

void check(UErrorCode status) {
  if (status > U_ZERO_ERROR) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

/// What ICU is shown. It reads only a few thousand bytes, so it gets the words that are not ASCII,
/// wherever they stand. It is sure of UTF-8 from four letters on, so it gets them four times.
std::string sample_of(std::string_view bytes, StopPoller poller) {
  constexpr std::size_t most = 8000;
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  std::string words;
  while (!bytes.empty() && words.size() < most) {
    poller.tick();
    const std::string_view word = take_while(bytes, std::not_fn(is_space)).substr(0, most);
    if (!std::ranges::all_of(word, is_ascii)) {
      // A lone byte is padded, or Italian's word "è" would count as Russian's word "и".
      words.append(word).append(word.size() == 1 ? "x " : " ");
    }
    take_while(bytes, is_space);
  }
  return (words + words + words + words).substr(0, most);
}

/// The charset of the byte order mark, or else the one of our three that ICU ranks highest. From a
/// few names it may put UTF-16 or Shift JIS first, which would lose the moves.
std::string charset_of(std::string_view bytes, const ShouldStop& should_stop) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = [](std::string_view text) { return static_cast<std::int32_t>(text.size()); };
  const std::string head(bytes.substr(0, 4));
  const char* marked = ucnv_detectUnicodeSignature(head.data(), size(head), nullptr, &status);
  if (marked != nullptr) return marked;

  const std::string sample = sample_of(bytes, StopPoller(should_stop));
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), size(sample), &status);
  check(status);
  std::int32_t count = 0;
  const UCharsetMatch** ranked = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(ranked, static_cast<std::size_t>(count))) {
    const std::string_view name = ucsdet_getName(match, &status);
    if (name == "UTF-8" || name == "windows-1251") return std::string(name);
    // ISO-8859-1 is Windows-1252 with no quotes or dashes in the sample.
    if (name == "windows-1252" || name == "ISO-8859-1") break;
  }
  return "windows-1252";
}

/// Calls `visit` with the text as UTF-8, some whole characters at a time. Bytes that mean nothing
/// in `charset` are left out.
void convert(std::string_view bytes, const std::string& charset, const auto& visit) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer from(ucnv_open(charset.c_str(), &status));
  const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
  ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_SKIP, nullptr, nullptr, nullptr, &status);
  constexpr std::size_t step = 4096;
  std::array<char, 4 * step> block{};
  std::array<UChar, 1024> pivot{};
  UChar* pivot_in = pivot.data();
  UChar* pivot_out = pivot.data();
  while (!bytes.empty()) {
    const char* in = bytes.data();
    const std::size_t offered = std::min(bytes.size(), step);
    bytes.remove_prefix(offered);
    char* out = block.data();
    ucnv_convertEx(to.getAlias(), from.getAlias(), &out, out + block.size(), &in, in + offered,
                   pivot.data(), &pivot_in, &pivot_out, pivot.data() + pivot.size(),
                   /*reset=*/0, /*flush=*/0, &status);
    check(status);
    visit(std::string_view(block.data(), out));
  }
}

}  // namespace

std::string to_text(std::string_view bytes, const ShouldStop& should_stop) {
  std::string text;
  // No byte becomes more than three, and pages that are never written cost no memory.
  text.reserve(3 * bytes.size());
  char previous = ' ';
  convert(bytes, charset_of(bytes, should_stop), [&](std::string_view block) {
    if (should_stop()) throw Stopped();
    while (!block.empty()) {
      const char c = take_byte(block);
      // Old programs pad a file with zeros, but no text follows them.
      if (previous == '\0' && c != '\0') {
        throw NotationError(
            explain("pdn-not-text", "This is not a PDN file: it is not text. Save it as UTF-8."));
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
