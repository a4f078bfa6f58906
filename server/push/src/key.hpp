#pragma once

#include <openssl/types.h>

#include <memory>
#include <optional>
#include <string>

#include "base64url.hpp"

namespace crownhead::push {

/// A key on the curve P-256. What fails for want of memory or randomness throws.
class Key {
 public:
  static Key generate();

  /// The pair whose private half is `scalar`, a big-endian number.
  static Key from_scalar(ByteView scalar);

  /// A public key. Nothing unless `point` is an uncompressed point on the curve.
  static std::optional<Key> from_point(ByteView point);

  /// The public half, uncompressed.
  Bytes point() const;

  /// The private half.
  std::string pem() const;

  /// The secret that this pair shares with the holder of `peer`, by ECDH.
  Bytes agree(const Key& peer) const;

 private:
  explicit Key(EVP_PKEY* key);

  std::shared_ptr<EVP_PKEY> key_;
};

}  // namespace crownhead::push
