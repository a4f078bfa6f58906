#include "http_session.hpp"

#include <algorithm>
#include <array>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <stop_token>
#include <utility>

#include "http_text.hpp"
#include "net/trust.hpp"
#include "refusals.hpp"
#include "request_parser.hpp"
#include "websocket_session.hpp"

namespace crownhead::net {
namespace {

namespace http = boost::beast::http;
using site::Response;

/// For a client that has its last answer, or is only waiting for a refusal.
constexpr std::chrono::seconds parting_time{2};

/// Longer than the lobby spends on a file, so that its sender is not cut off without an answer.
constexpr Duration least_answering_time = std::chrono::seconds{45};

/// A client that has only closed its sending half looks the same as one that has gone.
constexpr std::chrono::milliseconds time_after_hang_up{250};

constexpr std::string_view continue_line = "HTTP/1.1 100 Continue\r\n\r\n";

bool is_malformed(error_code error) {
  return error.category() == make_error_code(http::error::bad_method).category() &&
         error != http::error::end_of_stream && error != http::error::partial_message;
}

Response bad_request(error_code error) {
  if (error == http::error::body_limit) {
    return explained(413, explain("upload-too-large", "A file may be at most {megabytes} MB.",
                                  protocol::most_file_bytes >> 20));
  }
  const bool too_long = error == http::error::header_limit || error == http::error::buffer_overflow;
  return Response::line(too_long ? 431 : 400, "Bad request: " + error.message() + '.');
}

class HttpSession final : public Session, public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Sessions& sessions, const Endpoints& endpoints, const Admission& admission,
              Socket socket)
      : sessions_(sessions),
        settings_(sessions.settings),
        endpoints_(endpoints),
        admission_(admission),
        socket_(std::move(socket)) {}

  void read_head() {
    visitor_ = admission_.address;
    usage_ = admission_.usage;
    parser_.emplace();
    enter(Phase::reading_head, admission_.refusal ? parting_time : settings_.request_time);
    http::async_read_header(socket_, input_, *parser_,
                            [self = shared_from_this()](error_code error, std::size_t) {
                              // Games come first: hundreds of requests at once are answered between
                              // their moves.
                              self->sessions_.loop.defer([self, error] { self->on_head(error); });
                            });
  }

  void tick(Instant now) override {
    if (phase_ == Phase::reading_body) note_progress(parser_->body.size());
    if (now < deadline_ || !socket_.is_open()) return;
    if (phase_ == Phase::writing) sessions_.report(DropReason::not_reading, visitor_);
    // A browser's spare connection, on which nothing was begun, is owed no answer.
    const bool reading = phase_ == Phase::reading_head || phase_ == Phase::reading_body;
    if (!reading || !parser_->got_some()) return cut_off(socket_);
    enter(Phase::parting, parting_time);
    socket_.cancel();
  }

  void shut_down() override {
    if (phase_ != Phase::writing) cut_off(socket_);
  }

 private:
  enum class Phase : std::uint8_t { reading_head, reading_body, answering, writing, parting };

  void enter(Phase phase, Duration time) {
    phase_ = phase;
    progress_ = 0;
    deadline_ = sessions_.loop.now() + time;
  }

  /// A body, in or out, may take any time as long as it keeps moving.
  void note_progress(std::size_t bytes) {
    if (bytes < progress_ + settings_.least_progress) return;
    enter(phase_, settings_.idle_time);
    progress_ = bytes;
  }

  /// Whether the request has come this far. If not, the session has answered or ended.
  bool arrived(error_code error) {
    const bool timed_out = error == asio::error::operation_aborted && socket_.is_open();
    // Where a body is left unread, the connection cannot be used again.
    keep_alive_ = !error && parser_->is_done() && parser_->keep_alive() && !admission_.refusal;
    head_only_ = parser_->head.method() == http::verb::head;
    enter(Phase::answering, std::max(settings_.idle_time, least_answering_time));

    if ((error && !timed_out && !is_malformed(error)) || !sessions_.taking()) {
      end();
    } else if (admission_.refusal) {
      respond(refusal_for(*admission_.refusal, settings_));
    } else if (timed_out) {
      refuse(parser_->is_header_done() ? DropReason::slow_upload : DropReason::slow_request);
    } else if (error) {
      sessions_.report(DropReason::bad_request, visitor_);
      respond(bad_request(error));
    } else {
      return true;
    }
    return false;
  }

  void on_head(error_code error) {
    if (!arrived(error)) return;
    const RequestHead& request = parser_->head;
    const bool proxied = is_trusted_proxy(settings_, admission_.address);
    const site::Request asked = digest(request, proxied);
    if (proxied) {
      visitor_ = visitor_behind(settings_, visitor_, header(request, "X-Forwarded-For"));
      usage_ = sessions_.limiter.usage_of(visitor_);
    }

    if (endpoints_.is_rate_limited(asked.path) &&
        !sessions_.limiter.take_request(*usage_, sessions_.loop.now())) {
      constexpr auto reason = DropReason::too_many_requests;
      sessions_.report(reason, visitor_, {});
      return respond(endpoints_.present(refusal_for(reason, settings_), asked));
    }
    if (request.method() == http::verb::post && endpoints_.post) {
      if (auto action = endpoints_.post(asked, asker())) return post(*std::move(action));
    }
    if (request.method() != http::verb::get && !head_only_) {
      Response response = Response::line(405, "Only GET and HEAD are served here.");
      response.set("Allow", "GET, HEAD");
      return respond(std::move(response));
    }
    if (endpoints_.is_websocket(asked.path) &&
        http::token_list{request[http::field::upgrade]}.exists("websocket")) {
      return upgrade(request, asked.host, proxied);
    }
    endpoints_.answer(asked, asker(), responder());
    watch_for_hang_up();
  }

  void post(PostAction action) {
    if (auto* response = std::get_if<Response>(&action)) return respond(std::move(*response));
    if (!sessions_.limiter.reserve_upload(*usage_, parser_->most_body_bytes())) {
      return refuse(DropReason::too_many_uploads);
    }
    upload_bytes_ = parser_->most_body_bytes();
    enter(Phase::reading_body, settings_.idle_time);

    auto take = std::get<TakeBody>(std::move(action));
    const RequestHead& request = parser_->head;
    const bool waits_to_be_asked =
        request.version() >= 11 &&
        boost::beast::iequals(request[http::field::expect], "100-continue");
    if (!waits_to_be_asked) return read_body(std::move(take));
    asio::async_write(
        socket_, asio::buffer(continue_line),
        [self = shared_from_this(), take = std::move(take)](error_code error, std::size_t) {
          error ? self->end() : self->read_body(take);
        });
  }

  void read_body(TakeBody take) {
    // Beast reads as much at a time as the buffer has room for, which so far was a header's worth.
    input_.reserve(input_.max_size());
    http::async_read(
        socket_, input_, *parser_,
        [self = shared_from_this(), take = std::move(take)](error_code error, std::size_t) {
          if (!self->arrived(error)) return;
          take(std::move(self->parser_->body), self->responder());
          self->watch_for_hang_up();
        });
  }

  void upgrade(const RequestHead& request, std::string_view host, bool proxied) {
    if (!proxied && request.count("X-Forwarded-For") > 0) {
      sessions_.observer.unknown_proxy(admission_.address.to_string());
    }
    const std::string origin = header(request, "Origin");
    if (request.count(http::field::origin) > 0 && !allows_origin(settings_, origin, host)) {
      return refuse(DropReason::foreign_origin, origin);
    }
    if (!sessions_.reassign(admission_, visitor_)) return refuse(DropReason::address_full);
    serve_websocket(sessions_, admission_, std::move(socket_), request);
  }

  Visitor asker() const { return {limit_key(visitor_), leaving_.get_token()}; }

  /// Ends the session, and the work on its answer, if the client goes before that is ready.
  void watch_for_hang_up() {
    if (phase_ != Phase::answering) return;
    socket_.async_wait(Socket::wait_read, [self = shared_from_this()](error_code error) {
      if (self->phase_ != Phase::answering || self->socket_.available(error) > 0) return;
      self->sessions_.loop.after(time_after_hang_up, [self] {
        if (self->phase_ == Phase::answering && self->leaving_.request_stop()) self->end();
      });
    });
  }

  Respond responder() {
    return [self = shared_from_this()](Response response) {
      if (self->leaving_.stop_requested()) return;
      if (self->head_only_ ||
          self->sessions_.limiter.may_buffer(*self->usage_, response.body.size())) {
        return self->respond(std::move(response));
      }
      self->refuse(DropReason::not_reading);
    };
  }

  void refuse(DropReason reason, std::string_view detail = {}) {
    sessions_.report(reason, visitor_, detail);
    respond(refusal_for(reason, settings_));
  }

  void respond(Response response) {
    parser_.reset();
    output_head_ = head_of(response, keep_alive_);
    if (!head_only_) output_body_ = std::move(response.body);
    usage_->unsent_bytes += output_body_.size();
    enter(Phase::writing, settings_.idle_time);
    asio::async_write(
        socket_, std::array{asio::buffer(output_head_), asio::buffer(output_body_)},
        [this](error_code error, std::size_t written) {
          note_progress(written);
          return asio::transfer_all()(error, written);
        },
        [self = shared_from_this()](error_code error, std::size_t) { self->on_written(error); });
  }

  void on_written(error_code error) {
    release_buffers();
    if (error || !sessions_.taking()) return end();
    if (keep_alive_) return read_head();
    if (socket_.shutdown(Socket::shutdown_send, error)) return end();
    enter(Phase::parting, parting_time);
    drain();
  }

  /// Closing with input unread would reset the connection, and the client could lose its answer.
  void drain() {
    input_.clear();
    socket_.async_read_some(input_.prepare(4096),
                            [self = shared_from_this()](error_code error, std::size_t) {
                              error ? self->end() : self->drain();
                            });
  }

  void release_buffers() {
    usage_->unsent_bytes -= std::exchange(output_body_, {}).size();
    sessions_.limiter.release_upload(*usage_, std::exchange(upload_bytes_, 0));
  }

  /// The session does one thing at a time, and each leads on to another or to here.
  void end() {
    cut_off(socket_);
    release_buffers();
    sessions_.release(admission_);
  }

  Sessions& sessions_;
  const Settings& settings_;
  const Endpoints& endpoints_;
  Admission admission_;
  Socket socket_;
  boost::beast::flat_buffer input_{RequestParser::most_header_bytes};

  Phase phase_ = Phase::reading_head;
  std::stop_source leaving_;
  Instant deadline_;
  std::size_t progress_ = 0;  ///< The bytes of a body that had passed when the deadline was set.

  // Of the request in hand. Behind a proxy, each may be another visitor's.
  Address visitor_;
  std::shared_ptr<Usage> usage_;
  std::optional<RequestParser> parser_;  ///< Until it is answered.
  std::size_t upload_bytes_ = 0;         ///< Reserved until the answer is written.
  std::string output_head_;
  std::string output_body_;
  bool keep_alive_ = false;
  bool head_only_ = false;
};

}  // namespace

void serve_http(Sessions& sessions, const Endpoints& endpoints, const Admission& admission,
                Socket socket) {
  const auto session =
      std::make_shared<HttpSession>(sessions, endpoints, admission, std::move(socket));
  Sessions::attach(admission, session);
  session->read_head();
}

}  // namespace crownhead::net
