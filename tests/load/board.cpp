#include "board.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace crownhead::load {

Board::Board(Session& session, const Players& players, std::size_t script, std::size_t first_ply)
    : session_(session),
      players_(players),
      script_(script),
      first_ply_(first_ply % this->script().paths.size() / 2 * 2) {}

void Board::sit_down() {
  phase_ = Phase::joining;
  seen_ = {};
  if (game_.empty()) return create();
  for (const Seat seat : both_seats) tell(seat, "open");
}

void Board::join(std::string_view game) {
  game_ = game;
  tell(Seat::second, "join");
}

void Board::play(Instant first, Span interval) {
  due_ = first;
  interval_ = interval;
  await_move();
}

void Board::tell(Seat seat, std::string_view type) {
  players_.send(seat, fmt::format(R"({{"type":"{}","game":"{}"}})", type, game_));
}

void Board::see(Seat seat, const News& state) {
  check(state);
  const bool is_new = std::exchange(seen_[seat], state.step) != state.step;
  if (auto& due = unanswered_[seat]; due && is_new) {
    session_.counters.mover.add(Clock::now() - *std::exchange(due, std::nullopt));
  }
  if (phase_ == Phase::moving && seen_[turn()] == step_) {
    session_.counters.opponent.add(Clock::now() - was_due_);
    go_on();
  } else if (phase_ == Phase::joining && seen_.first && seen_.second) {
    if (seen_[turn()] != step_) throw std::runtime_error{game_ + " has lost a move"};
    go_on();
  }
}

void Board::check(const News& state) const {
  if (state.step > step_) throw std::runtime_error{game_ + " has a move that nobody made"};
  if (state.fen.empty()) return;
  const std::size_t ply = first_ply_ + state.step;
  const std::string_view status = ply == script().paths.size() ? "over" : "playing";
  if (state.fen != script().fens[ply] || state.status != status) {
    throw std::runtime_error{fmt::format("{} is {} at {}, and should be {} at {}", game_,
                                         state.status, state.fen, status, script().fens[ply])};
  }
}

void Board::create() {
  const std::string fen =
      first_ply_ == 0 ? "" : fmt::format(R"("fen":"{}",)", script().fens[first_ply_]);
  players_.create(
      *this,
      fmt::format(
          R"({{"type":"create","mode":"friend",{}"clock":{{"seconds":600,"increment":5}}}})", fen));
}

void Board::go_on() {
  if (ply() < script().paths.size()) {
    phase_ = Phase::ready;
    --session_.busy;
    return await_move();
  }
  ++session_.counters.games_finished;
  for (const Seat seat : both_seats) tell(seat, "close");
  unanswered_ = {};
  game_.clear();
  ++script_;
  first_ply_ = 0;
  step_ = 0;
  sit_down();
}

void Board::await_move() {
  if (!due_) return;
  if (interval_ == Span::zero()) {
    due_ = Clock::now();
    return move();
  }
  session_.loop.at(*due_, [this] { move(); });
}

void Board::move() {
  was_due_ = std::exchange(*due_, *due_ + interval_);
  unanswered_[turn()] = was_due_;
  players_.send(turn(), fmt::format(R"({{"type":"move","game":"{}","step":{},"path":{},"id":{}}})",
                                    game_, step_, script().paths[ply()], ply()));
  ++step_;
  phase_ = Phase::moving;
  ++session_.busy;
}

}  // namespace crownhead::load
