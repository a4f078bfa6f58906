#pragma once

namespace crownhead::protocol {

/// Whether a character would break the line that a name stands in, or turn the text after it round:
/// a control, a line or paragraph separator, or a direction override.
constexpr bool breaks_a_line(char32_t point) {
  return point < U' ' || (point >= 0x7F && point <= 0x9F) || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

}  // namespace crownhead::protocol
