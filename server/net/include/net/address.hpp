#pragma once

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crownhead::net {

using Address = boost::asio::ip::address;

/// The one form in which addresses are compared: `::ffff:a.b.c.d` as IPv4, and with no zone.
Address canonical(const Address& address);

/// A canonical address. Any port is dropped.
std::optional<Address> read_address(std::string_view text);

/// What limits are counted by: an IPv4 address, or the /64 of an IPv6 one, since one household has
/// all of that to choose from.
std::string limit_key(const Address& address);

/// The addresses that share their first bits.
class Range {
 public:
  /// `10.0.0.0/8`, `fd00::/8` or one address.
  static std::optional<Range> read(std::string_view text);

  bool contains(const Address& address) const;

 private:
  explicit Range(const boost::asio::ip::network_v6& network) : network_(network.canonical()) {}

  boost::asio::ip::network_v6 network_;  ///< An IPv4 range is held in its mapped form.
};

/// This machine's IPv4 addresses on its networks, loopback left out.
std::vector<std::string> network_addresses();

}  // namespace crownhead::net
