#pragma once

#include "endpoints.hpp"
#include "net/settings.hpp"

namespace crownhead::net {

/// `POST /api/token`, which keeps a copy of the page's token in a cookie. Safari deletes what a
/// script has stored after a week without a visit, but not a cookie that the server has set.
///
/// The cookie itself opens nothing: a WebSocket is always told its token.
PostAction token_route(const Settings& settings, const site::Request& request);

}  // namespace crownhead::net
