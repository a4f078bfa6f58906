#pragma once

#include <functional>
#include <optional>
#include <string>

#include "script.hpp"
#include "session.hpp"

namespace crownhead::load {

/// Where two players play one script after another, with the clock of a Quick match. Each state
/// they are sent is checked, and a wrong one throws.
class Board {
 public:
  struct Players {
    std::function<void(Seat, std::string_view request)> send;
    /// Sends a request for a game, whose id is then given to join().
    std::function<void(Board&, std::string_view request)> create;
  };

  /// The first game is taken up after `first_ply` moves of `script`, rounded down to even.
  Board(Session& session, const Players& players, std::size_t script, std::size_t first_ply);
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;

  /// Begins a game, or goes back to the one in play.
  void sit_down();
  void join(std::string_view game);
  void see(Seat seat, const News& state);

  /// A move is due at `first` and then once each `interval`, or as soon as can be if that is zero.
  void play(Instant first, Span interval);
  void pause() { due_.reset(); }

  const GameId& game() const { return game_; }
  Step step() const { return step_; }

 private:
  enum class Phase { joining, ready, moving };

  const Script& script() const { return scripts()[script_ % scripts().size()]; }
  std::size_t ply() const { return first_ply_ + step_; }
  Seat turn() const { return step_ % 2 == 0 ? Seat::first : Seat::second; }

  void tell(Seat seat, std::string_view type);
  void check(const News& state) const;
  void create();
  void go_on();
  void await_move();
  void move();

  Session& session_;
  const Players& players_;
  std::size_t script_;
  std::size_t first_ply_;
  GameId game_;
  /// Of the last move sent.
  Step step_ = 0;
  Phase phase_ = Phase::joining;
  /// The step of the last state that each seat was sent of the game in play.
  BySeat<std::optional<Step>> seen_;

  /// For the next move, while playing.
  std::optional<Instant> due_;
  Span interval_{};
  /// When each seat's last move was due, until that seat has its answer.
  BySeat<std::optional<Instant>> unanswered_;
  Instant was_due_;
};

}  // namespace crownhead::load
