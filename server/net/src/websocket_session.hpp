#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "sessions.hpp"
#include "socket.hpp"

namespace crownhead::net {

using RequestHead = boost::beast::http::request<boost::beast::http::empty_body>;

/// Completes the handshake, and carries messages between the client and the lobby until one of
/// them ends it.
void serve_websocket(Sessions& sessions, const Admission& admission, Socket socket,
                     const RequestHead& handshake);

}  // namespace crownhead::net
