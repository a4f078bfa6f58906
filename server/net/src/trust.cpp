#include "net/trust.hpp"

#include <algorithm>

#include "site/http.hpp"

namespace crownhead::net {

bool is_trusted_proxy(const Settings& settings, const Address& peer) {
  return std::ranges::any_of(settings.trusted_proxies,
                             [&](const Range& range) { return range.contains(peer); });
}

Address visitor_behind(const Settings& settings, Address peer, std::string_view forwarded_for) {
  // Each proxy adds at the end. What stands before the first one's entry is the visitor's own word.
  auto hops = site::items_of(forwarded_for);
  for (; !hops.empty() && is_trusted_proxy(settings, peer); hops.pop_back()) {
    const auto hop = read_address(hops.back());
    if (!hop) break;
    peer = *hop;
  }
  return peer;
}

bool allows_origin(const Settings& settings, std::string_view origin, std::string_view host) {
  const auto page = site::Url::read(origin);
  if (!page) return false;
  // The page's scheme stands in for ours, which a proxy may have changed.
  const auto asked = site::Url::of_host(page->secure, host);
  const auto same = [&](const site::Url& url) { return url.origin() == page->origin(); };
  return (asked && same(*asked)) || std::ranges::any_of(settings.allowed_origins, same);
}

}  // namespace crownhead::net
