#pragma once

#include <string_view>

#include "net/address.hpp"
#include "net/settings.hpp"

namespace crownhead::net {

bool is_trusted_proxy(const Settings& settings, const Address& peer);

/// Follows X-Forwarded-For back from `peer` for as long as trusted proxies vouch for it.
Address visitor_behind(const Settings& settings, Address peer, std::string_view forwarded_for);

/// Whether a page from `origin` may open a WebSocket that it asked of `host`.
bool allows_origin(const Settings& settings, std::string_view origin, std::string_view host);

}  // namespace crownhead::net
