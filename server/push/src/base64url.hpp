#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead::push {

using Bytes = std::vector<unsigned char>;
using ByteView = std::span<const unsigned char>;

inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const unsigned char*>(text.data()), text.size()};
}

/// Without padding.
std::string to_base64url(ByteView bytes);

/// Reads any text at all, padded or not.
std::optional<Bytes> from_base64url(std::string_view text);

}  // namespace crownhead::push
