#include "net/limiter.hpp"

#include <algorithm>

#include "net/trust.hpp"

namespace crownhead::net {

std::shared_ptr<Usage> Limiter::usage_of(const Address& address) {
  // A proxy's exemption must not pass to the rest of its /64.
  const bool proxy = is_trusted_proxy(settings_, address);
  auto& usage = usages_[proxy ? address.to_string() : limit_key(address)];
  if (!usage) usage = std::make_shared<Usage>(Usage{.exempt = proxy || !settings_.limit_addresses});
  return usage;
}

bool Limiter::add_connection(Usage& usage) const {
  if (!usage.exempt && usage.connections >= settings_.connections_per_address) return false;
  ++usage.connections;
  return true;
}

bool Limiter::take_request(Usage& usage, ports::Instant now) const {
  if (usage.exempt) return true;
  constexpr ports::Instant::duration second = std::chrono::seconds{1};
  const auto refilled_at =
      std::max(usage.refilled_at, now) + second / settings_.requests_per_address;
  if (refilled_at - now > burst_seconds * second) return false;
  usage.refilled_at = refilled_at;
  return true;
}

bool Limiter::may_buffer(const Usage& usage, std::size_t bytes) const {
  return usage.exempt || bytes <= always_buffered ||
         usage.unsent_bytes < settings_.unsent_bytes_per_address;
}

bool Limiter::reserve_upload(Usage& usage, std::size_t bytes) {
  if (usage.upload_bytes + bytes > settings_.upload_bytes_per_address ||
      upload_bytes_ + bytes > settings_.upload_bytes) {
    return false;
  }
  usage.upload_bytes += bytes;
  upload_bytes_ += bytes;
  return true;
}

void Limiter::release_upload(Usage& usage, std::size_t bytes) {
  usage.upload_bytes -= bytes;
  upload_bytes_ -= bytes;
}

std::size_t Limiter::forget_idle(ports::Instant now) {
  std::erase_if(usages_, [now](const auto& entry) {
    return entry.second.use_count() == 1 && entry.second->refilled_at <= now;
  });
  return usages_.size();
}

}  // namespace crownhead::net
