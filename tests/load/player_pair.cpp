#include "player_pair.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace crownhead::load {

PlayerPair::PlayerPair(Session& session, std::size_t script, std::size_t first_ply)
    : session_(session),
      script_(script),
      first_ply_(first_ply % this->script().paths.size() / 2 * 2) {}

void PlayerPair::seat(std::size_t node) {
  const Dialect& dialect = session_.server.dialect();
  const BySeat<std::string> paths = dialect.reserve(session_.server.address(node));
  phase_ = Phase::greeting;
  ++session_.busy;
  for (const Seat seat : both_seats) {
    Player& player = players_[seat];
    WebSocket::Handlers handlers{
        .opened = [&dialect, &player] { dialect.greet(*player.socket, player.token); },
        .received = [this, seat](std::string_view message) { hear(seat, message); },
        .closed =
            [this] {
              if (!session_.closing) throw std::runtime_error{"the server closed a connection"};
              --session_.connections;
            }};
    player.welcomed = false;
    player.seen.reset();
    player.socket = std::make_unique<WebSocket>(session_.loop, session_.server.address(node++),
                                                paths[seat], std::move(handlers));
    ++session_.connections;
  }
}

void PlayerPair::play(Instant first, Span interval) {
  due_ = first;
  interval_ = interval;
  await_move();
}

void PlayerPair::send(Seat seat, std::string_view request) {
  session_.server.dialect().send(*players_[seat].socket, request);
}

void PlayerPair::tell(Seat seat, std::string_view type) {
  send(seat, fmt::format(R"({{"type":"{}","game":"{}"}})", type, game_));
}

void PlayerPair::hear(Seat seat, std::string_view message) {
  session_.counters.bytes_received += message.size();
  const News news = session_.server.dialect().read(*players_[seat].socket, message);
  if (news.kind == News::Kind::welcome) return welcome(seat, news.token);
  if (news.kind != News::Kind::state) return;
  if (news.status != "waiting") {
    if (news.game == game_) see(seat, news);
  } else if (phase_ == Phase::creating) {
    game_ = news.game;
    phase_ = Phase::joining;
    tell(Seat::second, "join");
  }
}

void PlayerPair::welcome(Seat seat, std::string_view token) {
  players_[seat].token = token;
  players_[seat].welcomed = true;
  if (!game_.empty()) {
    phase_ = Phase::joining;
    tell(seat, "open");
  } else if (players_[other(seat)].welcomed) {
    create();
  }
}

void PlayerPair::see(Seat seat, const News& state) {
  check(state);
  const bool is_new = std::exchange(players_[seat].seen, state.step) != state.step;
  if (auto& due = unanswered_[seat]; due && is_new) {
    session_.counters.mover.add(Clock::now() - *std::exchange(due, std::nullopt));
  }
  if (phase_ == Phase::moving && players_[turn()].seen == step_) {
    session_.counters.opponent.add(Clock::now() - was_due_);
    go_on();
  } else if (phase_ == Phase::joining && players_.first.seen && players_.second.seen) {
    if (players_[turn()].seen != step_) throw std::runtime_error{game_ + " has lost a move"};
    go_on();
  }
}

void PlayerPair::check(const News& state) const {
  if (state.step > step_) throw std::runtime_error{game_ + " has a move that nobody made"};
  if (state.fen.empty()) return;
  const std::size_t ply = first_ply_ + state.step;
  const std::string_view status = ply == script().paths.size() ? "over" : "playing";
  if (state.fen != script().fens[ply] || state.status != status) {
    throw std::runtime_error{fmt::format("{} is {} at {}, and should be {} at {}", game_,
                                         state.status, state.fen, status, script().fens[ply])};
  }
}

void PlayerPair::create() {
  phase_ = Phase::creating;
  const std::string fen =
      first_ply_ == 0 ? "" : fmt::format(R"("fen":"{}",)", script().fens[first_ply_]);
  send(
      Seat::first,
      fmt::format(
          R"({{"type":"create","mode":"friend",{}"clock":{{"seconds":600,"increment":5}}}})", fen));
}

void PlayerPair::go_on() {
  if (ply() < script().paths.size()) {
    phase_ = Phase::ready;
    --session_.busy;
    return await_move();
  }
  ++session_.counters.games_finished;
  for (const Seat seat : both_seats) {
    tell(seat, "close");
    players_[seat].seen.reset();
  }
  unanswered_ = {};
  game_.clear();
  ++script_;
  first_ply_ = 0;
  step_ = 0;
  create();
}

void PlayerPair::await_move() {
  if (!due_) return;
  if (interval_ == Span::zero()) {
    due_ = Clock::now();
    return move();
  }
  session_.loop.at(*due_, [this] { move(); });
}

void PlayerPair::move() {
  was_due_ = std::exchange(*due_, *due_ + interval_);
  unanswered_[turn()] = was_due_;
  send(turn(), fmt::format(R"({{"type":"move","game":"{}","step":{},"path":{},"id":{}}})", game_,
                           step_, script().paths[ply()], ply()));
  ++step_;
  phase_ = Phase::moving;
  ++session_.busy;
}

}  // namespace crownhead::load
