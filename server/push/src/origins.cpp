#include "push/origins.hpp"

#include <algorithm>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

namespace crownhead::push {
namespace {

namespace urls = boost::urls;

constexpr std::string_view any_subdomain = "*.";

/// Leaves out escapes and the like, which one parser may read otherwise than another.
bool is_plain_name(std::string_view host) {
  return !host.empty() && !host.starts_with('.') &&
         host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-._") == std::string::npos;
}

/// An `http` or `https` URL with no user or fragment, with its origin spelt as a browser spells it.
std::optional<urls::url> read_url(std::string_view text) {
  const auto parsed = urls::parse_absolute_uri(text);
  if (!parsed || parsed->has_userinfo()) return std::nullopt;
  urls::url url{*parsed};
  url.normalize_scheme().normalize_authority();

  const bool secure = url.scheme_id() == urls::scheme::https;
  if (!secure && url.scheme_id() != urls::scheme::http) return std::nullopt;
  if (url.has_port() && url.port() != std::to_string(url.port_number())) return std::nullopt;
  if (url.port_number() == (secure ? 443 : 80)) url.remove_port();
  return url;
}

/// Whether the URL's host is an address or a plain name, once any `prefix` is taken off.
bool has_plain_host(const urls::url& url, std::string_view prefix = {}) {
  std::string_view host = url.encoded_host();
  if (host.starts_with(prefix)) host.remove_prefix(prefix.size());
  return url.host_type() == urls::host_type::ipv6 || is_plain_name(host);
}

bool allows(std::string_view entry, std::string_view origin) {
  const std::size_t star = entry.find(any_subdomain);
  if (star == std::string_view::npos) return origin == entry;
  return origin.starts_with(entry.substr(0, star)) && origin.ends_with(entry.substr(star + 1));
}

}  // namespace

Origins Origins::of_browsers() {
  Origins origins;
  // The second is where Chromium, as against Chrome, subscribes.
  origins.entries_ = {"https://fcm.googleapis.com", "https://jmt17.google.com",
                      "https://updates.push.services.mozilla.com", "https://*.push.apple.com",
                      "https://*.notify.windows.com"};
  return origins;
}

bool Origins::add(std::string_view entry) {
  if (entry.ends_with('/')) entry.remove_suffix(1);
  const auto url = read_url(entry);
  if (!url || !has_plain_host(*url, any_subdomain) || !url->encoded_target().empty()) return false;
  entries_.emplace_back(url->buffer());
  return true;
}

std::optional<Endpoint> Origins::admit(std::string_view endpoint) const {
  const auto url = read_url(endpoint);
  if (!url || !has_plain_host(*url)) return std::nullopt;
  const std::string origin{url->encoded_origin()};
  const auto entry = std::ranges::find_if(
      entries_, [&](const std::string& allowed) { return allows(allowed, origin); });
  if (entry == entries_.end()) return std::nullopt;
  const std::string slash = url->is_path_absolute() ? "" : "/";
  return Endpoint{*entry, origin, origin + slash + std::string{url->encoded_target()}};
}

}  // namespace crownhead::push
