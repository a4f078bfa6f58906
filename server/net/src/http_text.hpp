#pragma once

#include <string>
#include <string_view>

#include "site/http.hpp"
#include "websocket_session.hpp"

namespace crownhead::net {

/// Every line of a header, as one list. Only its last kilobyte, which bounds the cost of reading
/// it.
std::string header(const RequestHead& request, std::string_view name);

/// What the site needs of a request. Only a trusted proxy's forwarded host and scheme count.
site::Request digest(const RequestHead& request, bool from_trusted_proxy);

/// The status line and the headers, with the empty line that ends them.
std::string head_of(const site::Response& response, bool keep_alive);

}  // namespace crownhead::net
