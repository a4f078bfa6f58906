#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <unordered_map>

#include "net/address.hpp"
#include "net/loop.hpp"
#include "net/settings.hpp"
#include "ports/clock.hpp"

namespace crownhead::net {

/// What one address is using.
struct Usage {
  /// It is a trusted proxy, or the limits on addresses are lifted. Uploads are bounded even so.
  bool exempt = false;
  std::size_t connections = 0;
  std::size_t upload_bytes = 0;
  std::size_t unsent_bytes = 0;
  /// When it will have its whole allowance of requests again.
  ports::Instant refilled_at = ports::Instant::min();
  Loop::Share messages;
};

/// Keeps each address within its limits. A call that answers false has counted nothing.
class Limiter {
 public:
  /// An address may make this many seconds' worth of requests at once.
  static constexpr int burst_seconds = 20;

  /// What a connection may leave unsent whatever its address has, so that a neighbour who does not
  /// read cannot stop a game.
  static constexpr std::size_t always_buffered = std::size_t{32} << 10;

  explicit Limiter(const Settings& settings) : settings_(settings) {}

  /// Hold it for as long as anything is counted in it.
  std::shared_ptr<Usage> usage_of(const Address& address);

  bool add_connection(Usage& usage) const;
  bool take_request(Usage& usage, ports::Instant now) const;

  /// Whether a connection may have `bytes` waiting to be sent.
  bool may_buffer(const Usage& usage, std::size_t bytes) const;

  /// Sets memory aside for a file that is about to come.
  bool reserve_upload(Usage& usage, std::size_t bytes);
  void release_upload(Usage& usage, std::size_t bytes);

  /// Forgets the addresses that use nothing and have their whole allowance. Answers how many are
  /// left.
  std::size_t forget_idle(ports::Instant now);

 private:
  const Settings& settings_;
  std::unordered_map<std::string, std::shared_ptr<Usage>> usages_;
  std::size_t upload_bytes_ = 0;
};

}  // namespace crownhead::net
