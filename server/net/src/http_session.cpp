#include "http_session.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/http/string_body.hpp>
#include <utility>

#include "http_text.hpp"
#include "socket_session.hpp"

namespace crownhead::net {
namespace {

namespace http = boost::beast::http;
using site::Response;

/// Room for the cookies that other sites on the same domain may have set.
constexpr std::uint32_t most_header_bytes = 32 * 1024;

/// For a client that has its last answer, or is only waiting for a refusal.
constexpr std::chrono::seconds parting_time{2};

class HttpSession final : public Session, public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Sessions& sessions, const Endpoints& endpoints, const Admission& admission,
              Socket socket)
      : sessions_(sessions),
        endpoints_(endpoints),
        admission_(admission),
        socket_(std::move(socket)) {}

  void read() {
    parser_.emplace().header_limit(most_header_bytes);
    parser_->body_limit(protocol::most_file_bytes);
    allow(admission_.refusal ? parting_time : sessions_.gate.settings().request_time);
    http::async_read_header(
        socket_, input_, *parser_,
        [self = shared_from_this()](error_code error, std::size_t) { self->on_header(error); });
  }

  void tick(Instant now) override {
    if (now < deadline_ || !socket_.is_open()) return;
    // A browser's spare connection, on which nothing was begun, is no trouble.
    if (parser_ && parser_->got_some()) sessions_.report(Trouble::slow_request, admission_.address);
    if (!output_.empty()) sessions_.report(Trouble::not_reading, admission_.address);
    cut_off(socket_);
  }

  void wind_up() override {
    if (output_.empty()) cut_off(socket_);
  }

 private:
  void allow(Duration time) { deadline_ = sessions_.loop.now() + time; }

  /// Whether the request has come this far. If not, the session has answered or ended.
  bool arrived(error_code error) {
    const bool malformed =
        error.category() == make_error_code(http::error::bad_method).category() &&
        error != http::error::end_of_stream && error != http::error::partial_message;
    // Where a body is left unread, the connection cannot be used again.
    keep_alive_ = !error && parser_->is_done() && parser_->keep_alive() && !admission_.refusal;
    head_only_ = parser_->get().method() == http::verb::head;
    allow(sessions_.gate.settings().idle_time);

    if ((error && !malformed) || !sessions_.taking()) {
      end();
    } else if (admission_.refusal) {
      respond(explanation(*admission_.refusal));
    } else if (error) {
      sessions_.report(Trouble::bad_request, admission_.address);
      respond(explanation(error));
    } else {
      return true;
    }
    return false;
  }

  void on_header(error_code error) {
    if (!arrived(error)) return;
    const Handshake request{parser_->get().base()};
    const site::Request asked = digest(request);
    const Address visitor =
        sessions_.gate.visitor(admission_.address, header(request, "X-Forwarded-For"));
    if (request.method() == http::verb::post && endpoints_.post) {
      if (auto intake = endpoints_.post(asked, visitor.household())) {
        return receive(*std::move(intake), visitor);
      }
    }
    parser_.reset();
    answer(request, asked, visitor);
  }

  void receive(Intake intake, const Address& visitor) {
    if (const auto* response = std::get_if<Response>(&intake)) return respond(*response);
    const std::size_t bytes = parser_->content_length().value_or(protocol::most_file_bytes);
    if (!sessions_.gate.reserve(visitor, bytes)) return respond(explanation(Trouble::server_full));
    reserved_ = {visitor, bytes};
    auto on_body = [self = shared_from_this(), take = std::get<TakeBody>(std::move(intake))](
                       error_code error, std::size_t) {
      if (!self->arrived(error)) return;
      std::string body = std::move(self->parser_->get().body());
      self->parser_.reset();
      take(std::move(body), [self](const Response& response) { self->respond(response); });
    };
    // Beast reads as much at a time as the buffer has room for, which so far was a header's worth.
    input_.reserve(most_header_bytes);
    http::async_read(socket_, input_, *parser_, std::move(on_body));
  }

  void unreserve() {
    if (const auto held = std::exchange(reserved_, std::nullopt)) {
      sessions_.gate.unreserve(held->first, held->second);
    }
  }

  void answer(const Handshake& request, const site::Request& asked, const Address& visitor) {
    if (request.method() != http::verb::get && !head_only_) {
      Response response = Response::line(405, "Only GET and HEAD are served here.");
      response.set("Allow", "GET, HEAD");
      return respond(response);
    }
    if (endpoints_.is_websocket(asked.path) &&
        http::token_list{request[http::field::upgrade]}.exists("websocket")) {
      return upgrade(request, asked.host, visitor);
    }
    endpoints_.answer(
        asked, visitor.household(),
        [self = shared_from_this()](const Response& response) { self->respond(response); });
  }

  site::Request digest(const Handshake& request) const {
    const std::string_view target = request.target();
    site::Request asked{.path = std::string{target.substr(0, target.find('?'))},
                        .host = header(request, "Host"),
                        .accept_encoding = header(request, "Accept-Encoding"),
                        .if_none_match = header(request, "If-None-Match")};
    if (asked.path.size() < target.size()) asked.query = target.substr(asked.path.size() + 1);
    if (sessions_.gate.trusts(admission_.address)) {
      asked.secure = first_item(request, "X-Forwarded-Proto") == "https";
      if (auto host = first_item(request, "X-Forwarded-Host"); !host.empty()) asked.host = host;
    }
    return asked;
  }

  void upgrade(const Handshake& request, std::string_view host, const Address& visitor) {
    if (!header(request, "X-Forwarded-For").empty() && !sessions_.gate.trusts(admission_.address)) {
      sessions_.observer.unknown_proxy(admission_.address.text());
    }

    const std::string origin = header(request, "Origin");
    if (request.count(http::field::origin) > 0 && !sessions_.gate.allows_origin(origin, host)) {
      sessions_.report(Trouble::foreign_origin, visitor, origin);
      return respond(Response::line(403, "Pages from that origin may not connect to this server."));
    }
    if (!sessions_.reassign(admission_, visitor)) {
      sessions_.report(Trouble::address_full, visitor);
      return respond(explanation(Trouble::address_full));
    }
    serve_websocket(sessions_, admission_, std::move(socket_), request);
  }

  void respond(const Response& response) {
    parser_.reset();
    output_ = serialized(response, !head_only_, keep_alive_);
    asio::async_write(
        socket_, asio::buffer(output_),
        [self = shared_from_this()](error_code error, std::size_t) { self->on_written(error); });
  }

  void on_written(error_code error) {
    std::string{}.swap(output_);
    unreserve();
    if (error || !sessions_.taking()) return end();
    if (keep_alive_) return read();
    if (socket_.shutdown(Socket::shutdown_send, error)) return end();
    allow(parting_time);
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

  /// The session does one thing at a time, and each leads on to another or to here.
  void end() {
    cut_off(socket_);
    unreserve();
    sessions_.release(admission_);
  }

  Sessions& sessions_;
  const Endpoints& endpoints_;
  Admission admission_;
  Socket socket_;
  Instant deadline_;
  boost::beast::flat_buffer input_{most_header_bytes};
  std::optional<http::request_parser<http::string_body>> parser_;  ///< While reading a request.
  std::string output_;                                             ///< While writing a response.
  std::optional<std::pair<Address, std::size_t>>
      reserved_;  ///< From a file's header to its answer.
  bool keep_alive_ = false;
  bool head_only_ = false;
};

}  // namespace

void serve_http(Sessions& sessions, const Endpoints& endpoints, const Admission& admission,
                Socket socket) {
  const auto session =
      std::make_shared<HttpSession>(sessions, endpoints, admission, std::move(socket));
  Sessions::attach(admission, session);
  session->read();
}

}  // namespace crownhead::net
