#include "vapid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <jwt/jwt.hpp>

namespace crownhead::push {
namespace {

/// Half of the day that the RFC allows, so that the two clocks may be hours apart either way.
constexpr std::chrono::hours token_lasts{12};
constexpr std::chrono::hours token_reused{6};

/// Clients choose the hosts under a wildcard.
constexpr std::size_t most_tokens = 256;

}  // namespace

std::string Vapid::authorization(const std::string& origin, Moment now) {
  std::erase_if(by_origin_, [now](const auto& entry) {
    return std::chrono::abs(now - entry.second.at) >= token_reused;
  });
  if (const auto kept = by_origin_.find(origin); kept != by_origin_.end()) {
    return kept->second.authorization;
  }
  std::string fresh = sign(origin, now);
  if (by_origin_.size() < most_tokens) by_origin_[origin] = {fresh, now};
  return fresh;
}

std::string Vapid::sign(const std::string& origin, Moment now) const {
  const std::string pem = key_.pem();
  jwt::jwt_object token{jwt::params::algorithm(jwt::algorithm::ES256), jwt::params::secret(pem)};
  token.add_claim("aud", origin).add_claim("sub", contact_).add_claim("exp", now + token_lasts);
  return fmt::format("vapid t={}, k={}", token.signature(), to_base64url(key_.point()));
}

}  // namespace crownhead::push
