#include "listener.hpp"

#include <netinet/tcp.h>

#include <boost/asio/ip/v6_only.hpp>
#include <stdexcept>

#include "http_session.hpp"

namespace crownhead::net {
namespace {

using asio::ip::tcp;

/// While descriptors are used up, accept fails at once, and trying again at once would spin.
constexpr Duration pause_after_failure{100};

/// The kernel takes no more for a connection while it has this much that it has not begun to send.
constexpr int kernel_backlog_bytes = 16 * 1024;

/// Of a name with both kinds of address, such as localhost, more clients can reach the IPv4 one.
tcp::endpoint resolve(asio::io_context& context, const std::string& host, std::uint16_t port) {
  const auto entries =
      tcp::resolver{context}.resolve(host, std::to_string(port), tcp::resolver::numeric_service);
  for (const auto& entry : entries) {
    if (entry.endpoint().address().is_v4()) return entry.endpoint();
  }
  return entries.begin()->endpoint();
}

}  // namespace

Listener::Listener(Sessions& sessions, const std::string& host, std::uint16_t port,
                   Endpoints endpoints)
    : sessions_(sessions), endpoints_(std::move(endpoints)), acceptor_(sessions.loop.context()) {
  try {
    const tcp::endpoint endpoint = resolve(sessions.loop.context(), host, port);
    acceptor_.open(endpoint.protocol());
    acceptor_.set_option(tcp::acceptor::reuse_address{true});
    // Each connection inherits these. Without the sizes, the kernel would hold megabytes for
    // each client that does not read, or that sends faster than it is served.
    acceptor_.set_option(tcp::no_delay{true});
    acceptor_.set_option(tcp::socket::receive_buffer_size{64 * 1024});
    acceptor_.set_option(tcp::socket::send_buffer_size{128 * 1024});
    setsockopt(acceptor_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &kernel_backlog_bytes,
               sizeof kernel_backlog_bytes);
    if (endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only{false});
    acceptor_.bind(endpoint);
    acceptor_.listen();
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error{"cannot listen on " + host + " port " + std::to_string(port) + ": " +
                             error.code().message()};
  }
  accept();
}

void Listener::accept() {
  acceptor_.async_accept(
      peer_, [this](error_code error, Socket socket) { on_accept(error, std::move(socket)); });
}

void Listener::on_accept(error_code error, Socket socket) {
  if (!acceptor_.is_open()) return;
  if (error) {
    sessions_.observer.cannot_accept(error.message());
    return sessions_.loop.after(pause_after_failure, [this] { accept(); });
  }
  if (const auto admission = sessions_.admit(canonical(peer_.address()), endpoints_.is_private)) {
    serve_http(sessions_, endpoints_, *admission, std::move(socket));
  }
  accept();
}

}  // namespace crownhead::net
