#include "websocket_session.hpp"

#include <boost/beast/websocket/stream.hpp>
#include <list>
#include <utility>

#include "buffered_socket.hpp"

namespace crownhead::net {
namespace {

namespace websocket = boost::beast::websocket;

constexpr std::size_t kilobyte = 1024;
constexpr std::size_t most_message_bytes = 8 * kilobyte;

/// Beast refuses a message past its own limit by closing at once, and a client that is still
/// sending may then lose the close code. So that limit is far above ours, which closes gently.
constexpr std::size_t beasts_limit = 16 * kilobyte * kilobyte;

/// Enough for any move. The buffer grows for a longer message, and shrinks again after it.
constexpr std::size_t usual_message_bytes = 256;

/// With this much unsent, the client's next request waits: it cannot ask faster than it reads.
constexpr std::size_t unsent_before_pausing = 64 * kilobyte;
constexpr std::size_t most_unsent = 512 * kilobyte;

/// Pings and pongs, which the lobby does not see, between two ticks.
constexpr unsigned most_control_frames = 200;

constexpr std::chrono::seconds closing_time{2};

class WebSocketSession final : public Session,
                               public ports::Receiver,
                               public std::enable_shared_from_this<WebSocketSession> {
 public:
  WebSocketSession(Sessions& sessions, const Admission& admission, Socket socket)
      : sessions_(sessions), admission_(admission), stream_(std::move(socket)) {}

  void accept(const RequestHead& handshake) {
    allow(sessions_.settings.request_time);
    stream_.read_message_max(beasts_limit);
    stream_.auto_fragment(false);
    stream_.set_option(websocket::stream_base::decorator{[](websocket::response_type& response) {
      response.set(boost::beast::http::field::server, "Crownhead");
    }});
    stream_.control_callback([this](auto type, auto payload) { on_control(type, payload); });
    stream_.async_accept(handshake,
                         [self = shared_from_this()](error_code error) { self->on_accept(error); });
  }

  void send(ports::Text text) override {
    if (enqueue(std::move(text))) write();
  }

  void send_unhurried(ports::Text text) override {
    if (enqueue(std::move(text)) && outbox_.size() == 1) {
      sessions_.loop.defer([self = shared_from_this()] { self->write(); });
    }
  }

  void ready() override {
    awaiting_lobby_ = false;
    read_next();
  }

  void dismiss() override { close_for(DropReason::flooding, websocket::close_code::policy_error); }

  Duration round_trip() const override { return round_trip_; }

  void tick(Instant now) override {
    control_frames_ = 0;
    if (phase_ != Phase::open) {
      if (now >= deadline_) end_soon();
      return;
    }
    // Nothing is read meanwhile, so the silence is ours.
    if (awaiting_lobby_) allow(sessions_.settings.idle_time);
    if (now >= deadline_) return drop(unsent_ == 0 ? DropReason::silent : DropReason::not_reading);
    if (!pinging_ && now >= pinged_ + sessions_.settings.idle_time / 3) ping(now);
  }

  void shut_down() override { close(websocket::close_code::service_restart); }

 private:
  enum class Phase : std::uint8_t { accepting, open, closing, ended };

  void allow(Duration time) { deadline_ = sessions_.loop.now() + time; }

  void on_accept(error_code error) {
    if (error || phase_ != Phase::accepting) return end();
    phase_ = Phase::open;
    allow(sessions_.settings.idle_time);
    connection_ = sessions_.lobby.connect(*this, limit_key(admission_.address));
    read_next();
  }

  void read_next() {
    if (phase_ != Phase::open || reading_ || awaiting_lobby_) return;
    if (unsent_ > unsent_before_pausing) return;
    reading_ = true;
    received_ = 0;
    if (message_.size() != usual_message_bytes) message_ = std::vector<char>(usual_message_bytes);
    read();
  }

  void read() {
    if (received_ == message_.size()) message_.resize(most_message_bytes + 1);
    stream_.async_read_some(asio::buffer(message_) + received_,
                            [self = shared_from_this()](error_code error, std::size_t bytes) {
                              self->on_read(error, bytes);
                            });
  }

  void on_read(error_code error, std::size_t bytes) {
    if (phase_ != Phase::open) return;
    if (error) return end();
    received_ += bytes;
    if (received_ > most_message_bytes) {
      return close_for(DropReason::oversized, websocket::close_code::too_big);
    }
    if (!stream_.is_message_done()) return read();
    allow(sessions_.settings.idle_time);
    if (received_ <= usual_message_bytes) return deliver_in_turn();
    // A long message is no move, and takes long to parse. Many at once must not hold up a game.
    sessions_.loop.defer([self = shared_from_this()] { self->deliver(); });
  }

  void deliver_in_turn() {
    const std::shared_ptr<Usage>& usage = admission_.usage;
    if (usage->exempt) return deliver();
    // Weak, since the session owns the queue that it waits in.
    sessions_.loop.run_within({usage, &usage->messages}, [weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->deliver();
    });
  }

  void deliver() {
    if (phase_ != Phase::open || !sessions_.taking()) return;
    awaiting_lobby_ = true;
    sessions_.lobby.receive(*connection_, {message_.data(), received_},
                            stream_.got_text() ? lobby::Frame::text : lobby::Frame::binary);
    // Only now may the buffer be used again, though the lobby may have been ready sooner.
    reading_ = false;
    read_next();
  }

  bool enqueue(ports::Text text) {
    if (phase_ != Phase::open) return false;
    if (unsent_ > most_unsent ||
        !sessions_.limiter.may_buffer(*admission_.usage, unsent_ + text->size())) {
      drop(DropReason::not_reading);
      return false;
    }
    set_unsent(unsent_ + text->size());
    outbox_.push_back(std::move(text));
    return true;
  }

  void set_unsent(std::size_t bytes) {
    admission_.usage->unsent_bytes += bytes - std::exchange(unsent_, bytes);
  }

  /// Hands the kernel as much of the outbox as it takes, and goes on to what waited for that.
  void write() {
    while (phase_ != Phase::ended && !flushing_ && !outbox_.empty() && stream_.is_open()) {
      error_code error;
      const std::size_t bytes = stream_.write(asio::buffer(*outbox_.front()), error);
      if (error) return end_soon();
      outbox_.pop_front();
      stream_.next_layer().flushed() ? set_unsent(unsent_ - bytes) : flush(bytes);
    }
    if (phase_ == Phase::closing && !flushing_ && outbox_.empty()) send_close();
    read_next();
  }

  /// Waits for the kernel to take the rest of a message of so many `bytes`.
  void flush(std::size_t bytes) {
    flushing_ = true;
    stream_.next_layer().async_flush(
        bytes, [self = shared_from_this()](error_code error, std::size_t flushed) {
          self->on_flushed(error, flushed);
        });
  }

  void on_flushed(error_code error, std::size_t bytes) {
    if (error || phase_ == Phase::ended) return end();
    flushing_ = false;
    set_unsent(unsent_ - bytes);
    write();
  }

  void ping(Instant now) {
    pinging_ = true;
    pinged_ = now;
    stream_.async_ping(websocket::ping_data{ping_payload()},
                       [self = shared_from_this()](error_code) { self->pinging_ = false; });
  }

  /// Tells the answer to the last ping from a late or unasked pong.
  std::string ping_payload() const {
    return std::to_string(pinged_.time_since_epoch().count() % 1'000'000'000);
  }

  void on_control(websocket::frame_type type, std::string_view payload) {
    if (phase_ != Phase::open) return;
    if (type == websocket::frame_type::close) return allow(closing_time);
    if (++control_frames_ > most_control_frames) return dismiss();
    allow(sessions_.settings.idle_time);
    if (type == websocket::frame_type::pong && payload == ping_payload()) {
      round_trip_ = std::chrono::round<Duration>(sessions_.loop.now() - pinged_);
    }
  }

  void close_for(DropReason reason, websocket::close_code code) {
    if (phase_ == Phase::open) sessions_.report(reason, admission_.address);
    close(code);
  }

  /// What is queued is sent first.
  void close(websocket::close_code code) {
    if (phase_ == Phase::accepting) return end_soon();
    if (phase_ != Phase::open) return;
    phase_ = Phase::closing;
    close_code_ = code;
    allow(closing_time);
    // Not at once: this may be inside Beast's control callback, where it takes no calls.
    sessions_.loop.post([self = shared_from_this()] { self->write(); });
  }

  void send_close() {
    if (!close_code_) return;
    stream_.async_close(*std::exchange(close_code_, std::nullopt),
                        [self = shared_from_this()](error_code) { self->end(); });
  }

  void drop(DropReason reason) {
    sessions_.report(reason, admission_.address);
    end_soon();
  }

  /// For the calls from the lobby and Sessions, which must not be called back.
  void end_soon() {
    phase_ = Phase::ended;
    sessions_.loop.post([self = shared_from_this()] { self->end(); });
  }

  void end() {
    phase_ = Phase::ended;
    if (std::exchange(released_, true)) return;
    cut_off(stream_.next_layer().next_layer());
    if (connection_) sessions_.lobby.disconnect(*connection_);
    set_unsent(0);
    sessions_.release(admission_);
  }

  Sessions& sessions_;
  Admission admission_;
  websocket::stream<BufferedSocket, /*deflateSupported=*/false> stream_;
  std::optional<lobby::ConnectionId> connection_;
  Phase phase_ = Phase::accepting;
  bool released_ = false;
  Instant deadline_;
  std::optional<websocket::close_code> close_code_;  ///< Until it is sent.

  std::vector<char> message_;
  std::size_t received_ = 0;
  bool reading_ = false;
  bool awaiting_lobby_ = false;

  std::list<ports::Text> outbox_;
  bool flushing_ = false;
  std::size_t unsent_ = 0;

  Instant pinged_ = Instant::min();
  bool pinging_ = false;
  unsigned control_frames_ = 0;
  Duration round_trip_{};
};

}  // namespace

void serve_websocket(Sessions& sessions, const Admission& admission, Socket socket,
                     const RequestHead& handshake) {
  const auto session = std::make_shared<WebSocketSession>(sessions, admission, std::move(socket));
  Sessions::attach(admission, session);
  session->accept(handshake);
}

}  // namespace crownhead::net
