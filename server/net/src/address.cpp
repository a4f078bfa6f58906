#include "net/address.hpp"

#include <ifaddrs.h>
#include <net/if.h>

#include <boost/asio/ip/network_v4.hpp>
#include <boost/url/authority_view.hpp>

namespace crownhead::net {
namespace {

namespace ip = boost::asio::ip;
using boost::system::error_code;

/// How many bits stand before an IPv4 address in its mapped form.
constexpr unsigned short mapping_bits = 96;

ip::address_v6 as_v6(const Address& address) {
  return address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6();
}

}  // namespace

Address canonical(const Address& address) {
  const ip::address_v6 v6{as_v6(address).to_bytes()};
  return v6.is_v4_mapped() ? Address{ip::make_address_v4(ip::v4_mapped, v6)} : Address{v6};
}

std::optional<Address> read_address(std::string_view text) {
  const auto with_port = boost::urls::parse_authority(text);
  error_code error;
  const Address address =
      ip::make_address(with_port ? with_port->host_address() : std::string{text}, error);
  return error ? std::nullopt : std::optional{canonical(address)};
}

std::string limit_key(const Address& address) {
  if (address.is_v4()) return address.to_string();
  return ip::network_v6{address.to_v6(), 64}.canonical().to_string();
}

std::optional<Range> Range::read(std::string_view text) {
  const bool is_v6 = text.find(':') != std::string_view::npos;
  std::string cidr{text};
  if (text.find('/') == std::string_view::npos) cidr += is_v6 ? "/128" : "/32";
  // Asio lets a huge length wrap around, and /0 would take in every address.
  if (cidr.size() - cidr.find('/') > std::string_view{"/128"}.size()) return std::nullopt;
  try {
    if (is_v6) return Range{ip::make_network_v6(cidr)};
    const ip::network_v4 v4 = ip::make_network_v4(cidr);
    return Range{
        {as_v6(v4.address()), static_cast<unsigned short>(mapping_bits + v4.prefix_length())}};
  } catch (const boost::system::system_error&) {
    return std::nullopt;
  }
}

bool Range::contains(const Address& address) const {
  return ip::network_v6{as_v6(address), network_.prefix_length()}.canonical() == network_;
}

std::vector<std::string> network_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return addresses;
  for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
    const bool usable = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!usable || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    const auto* v4 = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
    addresses.push_back(ip::address_v4{ntohl(v4->sin_addr.s_addr)}.to_string());
  }
  freeifaddrs(interfaces);
  return addresses;
}

}  // namespace crownhead::net
