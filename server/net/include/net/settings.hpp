#pragma once

#include <chrono>
#include <cstddef>
#include <vector>

#include "net/address.hpp"
#include "protocol/vocabulary.hpp"
#include "site/url.hpp"

namespace crownhead::net {

struct Settings {
  /// Whose word is taken for a visitor's address, host and scheme.
  std::vector<Range> trusted_proxies;
  /// Whose pages may open a WebSocket, besides those of the host that was asked for.
  std::vector<site::Url> allowed_origins;

  std::size_t connections = 50'000;

  /// Whether the three limits below apply.
  bool limit_addresses = true;
  /// A browser opens up to six to fetch a page, and a class has 40 browsers.
  std::size_t connections_per_address = 512;
  /// In a second. That is 40 browsers that each load a page's dozen files afresh.
  int requests_per_address = 500;
  /// Of the answers and messages that wait for clients to read them.
  std::size_t unsent_bytes_per_address = std::size_t{16} << 20;

  /// For the files that are being received or read, in all and from one address.
  std::size_t upload_bytes = std::size_t{64} << 20;
  std::size_t upload_bytes_per_address = std::size_t{24} << 20;

  /// For a request's headers or a handshake to arrive.
  Duration request_time = std::chrono::seconds{10};
  /// How long a connection may be silent, or not take what it is sent. It is pinged three times in
  /// that, which also keeps it open through a proxy.
  Duration idle_time = std::chrono::seconds{45};
  /// The bytes of an upload or a download that must pass in each `idle_time`.
  std::size_t least_progress = std::size_t{128} << 10;
};

}  // namespace crownhead::net
