#include "base64url.hpp"

#include <sodium.h>

namespace crownhead::push {

constexpr int unpadded_url = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

std::string to_base64url(ByteView bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), unpadded_url), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), unpadded_url);
  text.pop_back();
  return text;
}

std::optional<Bytes> from_base64url(std::string_view text) {
  text = text.substr(0, text.find_last_not_of('=') + 1);
  Bytes bytes(text.size() + 1);
  std::size_t size = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &size,
                        nullptr, unpadded_url) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace crownhead::push
