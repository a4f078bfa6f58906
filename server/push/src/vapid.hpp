#pragma once

#include <chrono>
#include <map>
#include <string>

#include "key.hpp"

namespace crownhead::push {

/// Tells push services who is sending, by RFC 8292. It is for one thread at a time.
class Vapid {
 public:
  using Moment = std::chrono::system_clock::time_point;

  /// `contact` is an `https` or `mailto` URL.
  Vapid(Key key, std::string contact) : key_(std::move(key)), contact_(std::move(contact)) {}

  /// The `Authorization` for a push to `origin`. It stays the same for hours, since Apple wants no
  /// more than one new token an hour.
  std::string authorization(const std::string& origin, Moment now);

 private:
  struct Signed {
    std::string authorization;
    Moment at;
  };

  std::string sign(const std::string& origin, Moment now) const;

  Key key_;
  std::string contact_;
  std::map<std::string, Signed> by_origin_;
};

}  // namespace crownhead::push
