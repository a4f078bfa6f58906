#include "site/url.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/url/parse.hpp>
#include <charconv>

namespace crownhead::site {
namespace {

/// A URL may hold quotes, ampersands and semicolons, which would mean something in a page or in its
/// security policy.
bool only_letters_digits_and(const char* others, const std::string& text) {
  return boost::all(text, boost::is_alnum() || boost::is_any_of(others));
}

/// Boost 1.81 refuses a name that begins like an IPv4 address, such as `10.0.0.1.nip.io`, unless
/// its first digit is percent-encoded.
std::string with_leading_digit_encoded(std::string_view text) {
  std::string encoded{text};
  const auto slashes = text.find("://");
  if (slashes != std::string_view::npos && boost::is_digit()(encoded[slashes + 3])) {
    encoded.insert(slashes + 3, "%3");
  }
  return encoded;
}

}  // namespace

std::optional<Url> Url::read(std::string_view text) {
  using boost::urls::scheme;
  const std::string encoded = with_leading_digit_encoded(text);
  const auto parsed = boost::urls::parse_absolute_uri(encoded);
  if (!parsed || parsed->has_userinfo() || parsed->has_query()) return std::nullopt;
  if (parsed->scheme_id() != scheme::http && parsed->scheme_id() != scheme::https)
    return std::nullopt;

  Url url{.secure = parsed->scheme_id() == scheme::https,
          .authority = boost::to_lower_copy(parsed->host()),
          .path = boost::trim_right_copy_if(std::string{parsed->encoded_path()},
                                            boost::is_any_of("/"))};
  const bool is_v6 = parsed->host_type() == boost::urls::host_type::ipv6;
  if (url.authority.empty() || !(is_v6 || only_letters_digits_and("-._", url.authority)) ||
      !only_letters_digits_and("/-._~%@+", url.path)) {
    return std::nullopt;
  }
  if (!parsed->has_port()) return url;
  // Boost 1.81 lets a large port wrap around, and takes letters after a port for the path.
  const std::string_view digits = parsed->port();
  std::uint16_t port = 0;
  if (std::from_chars(digits.begin(), digits.end(), port).ec != std::errc{} ||
      !(url.path.empty() || url.path.starts_with('/'))) {
    return std::nullopt;
  }
  if (port != (url.secure ? 443 : 80)) url.authority += ':' + std::to_string(port);
  return url;
}

std::optional<Url> Url::of_host(bool secure, std::string_view host) {
  if (host.find('/') != std::string_view::npos) return std::nullopt;
  return read((secure ? "https://" : "http://") + std::string{host});
}

}  // namespace crownhead::site
