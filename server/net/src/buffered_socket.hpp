#pragma once

#include <array>
#include <boost/asio/compose.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/buffer_traits.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_suffix.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <utility>

#include "socket.hpp"

namespace crownhead::net {

/// A stream for Beast that takes every write whole and at once, and keeps what the kernel has no
/// room for. So a message can go out by a plain call, which costs a fraction of an asynchronous
/// one, and frames cannot be mixed up. Whoever writes must wait for it to be flushed before they
/// write more, since it sets no bound itself.
class BufferedSocket {
 public:
  using executor_type = Socket::executor_type;

  explicit BufferedSocket(Socket socket) : socket_(std::move(socket)) {
    error_code ignored;
    socket_.non_blocking(true, ignored);  // NOLINT(bugprone-unused-return-value): fails if closed
  }

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  bool flushed() const { return kept_.size() == 0; }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, error_code& error) {
    error = {};
    const std::size_t size = boost::beast::buffer_bytes(buffers);
    const std::size_t sent = flushed() ? send(buffers, size, error) : 0;
    if (error) return 0;
    if (sent < size) {
      boost::beast::buffers_suffix<Buffers> rest{buffers};
      rest.consume(sent);
      kept_.commit(asio::buffer_copy(kept_.prepare(size - sent), rest));
    }
    return size;
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    error_code error;
    const std::size_t bytes = write_some(buffers, error);
    async_flush(bytes, std::move(handler), error);
  }

  /// Calls `handler(error, bytes)` once the kernel has all that was written, or with `failure`.
  template <class Handler>
  void async_flush(std::size_t bytes, Handler handler, error_code failure = {}) {
    auto step = [this, bytes, failure, begun = false](auto& self, error_code error = {}) mutable {
      if (!failure) failure = error;
      if (!failure && !flushed()) kept_.consume(send(kept_.data(), kept_.size(), failure));
      const bool inside_call = !std::exchange(begun, true);
      if (!failure && !flushed()) return socket_.async_wait(Socket::wait_write, std::move(self));
      if (inside_call) return asio::post(get_executor(), std::move(self));
      kept_.shrink_to_fit();
      self.complete(failure, bytes);
    };
    asio::async_compose<Handler, void(error_code, std::size_t)>(std::move(step), handler, socket_);
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(boost::beast::buffers_front(buffers), std::forward<Handler>(handler));
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, BufferedSocket& stream,
                             Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

  // Beast writes by a plain call only to a stream that declares these too. Nothing calls them.
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, error_code& error);

 private:
  /// Answers how much of `size` the kernel took, which may be nothing. A short frame's header and
  /// text are joined first, since the kernel handles one buffer faster than a list of them.
  template <class Buffers>
  std::size_t send(const Buffers& buffers, std::size_t size, error_code& error) {
    std::array<char, 2048> space;
    const auto joined = [&] {
      return asio::buffer(space, asio::buffer_copy(asio::buffer(space), buffers));
    };
    const std::size_t sent = size <= space.size() ? socket_.write_some(joined(), error)
                                                  : socket_.write_some(buffers, error);
    if (error == asio::error::would_block) error = {};
    return sent;
  }

  Socket socket_;
  boost::beast::flat_buffer kept_;
};

}  // namespace crownhead::net
