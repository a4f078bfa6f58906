#include "address.hpp"

#include <boost/lexical_cast/try_lexical_convert.hpp>
#include <boost/url/parse.hpp>

namespace crownhead::bus {
namespace {

[[noreturn]] void malformed() {
  throw Broken{
      "the URL is not of the form redis://USER:PASSWORD@HOST:PORT/DATABASE (or rediss://), with "
      "any @, / or % in the password written as %40, %2F or %25"};
}

std::uint16_t number_in(const std::string& digits) {
  std::uint16_t number = 0;
  if (digits.starts_with('-') || !boost::conversion::try_lexical_convert(digits, number))
    malformed();
  return number;
}

std::string unescaped(std::string_view text) {
  const auto escaped = boost::urls::make_pct_string_view(text);
  if (!escaped) malformed();
  return escaped->decode();
}

/// Cuts the user and the password out of `url`. They may hold any character but a
/// bare @, which is more than a URL may.
void take_credentials(std::string& url, Address& address) {
  const std::size_t end = url.find('@');
  if (end == std::string::npos) return;
  // What follows a password's bare @ would be taken for a host, which errors quote.
  if (end != url.rfind('@')) malformed();
  const std::size_t begin = url.find("//") + 2;
  std::string_view credentials = std::string_view{url}.substr(begin, end - begin);
  if (const std::size_t colon = credentials.find(':'); colon != std::string_view::npos) {
    address.user = unescaped(credentials.substr(0, colon));
    credentials.remove_prefix(colon + 1);
  }
  address.password = unescaped(credentials);
  url.erase(begin, end + 1 - begin);
}

void read_option(const std::string& name, std::string value, Address& address) {
  if (!address.tls || (name != "cacert" && name != "cert" && name != "key")) {
    throw Broken{"the URL's only options are cacert, cert and key, and they need rediss://"};
  }
  Tls& tls = *address.tls;
  (name == "cacert" ? tls.cacert : name == "cert" ? tls.cert : tls.key) = std::move(value);
}

}  // namespace

Address Address::read(std::string_view url) {
  Address address;
  if (url.starts_with("rediss://")) {
    address.tls.emplace();
  } else if (!url.starts_with("redis://")) {
    malformed();
  }
  std::string rest{url};
  take_credentials(rest, address);
  const auto parts = boost::urls::parse_absolute_uri(rest);
  if (!parts || parts->encoded_host().empty()) malformed();
  // Boost 1.81 takes the "x" of "host:x" for a path.
  if (!parts->path().empty() && !parts->is_path_absolute()) malformed();
  address.host = parts->host_address();
  if (!parts->port().empty()) address.port = number_in(parts->port());
  if (parts->path().size() > 1) address.database = number_in(parts->path().substr(1));
  for (const auto& option : parts->encoded_params()) {
    if (!option.key.empty()) read_option(option.key.decode(), option.value.decode(), address);
  }
  return address;
}

}  // namespace crownhead::bus
