#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "key.hpp"
#include "protocol/notification.hpp"

/// Message encryption for Web Push, by RFC 8291.
namespace crownhead::push {

/// The keys of a browser's subscription.
struct Recipient {
  Key key;
  Bytes auth;

  /// Nothing if either key is not what the RFC asks for.
  static std::optional<Recipient> of(const PushSubscription& subscription);
};

/// The body of a push, in the content coding `aes128gcm`.
Bytes encrypt(std::string_view plaintext, const Recipient& to);

/// The same with a given key and salt, which must never be used again.
Bytes encrypt(std::string_view plaintext, const Recipient& to, const Key& sender, ByteView salt);

/// A `Topic` that stands for `topic`, and tells the push service nothing of it.
std::string conceal_topic(std::string_view topic, const Recipient& to);

}  // namespace crownhead::push
