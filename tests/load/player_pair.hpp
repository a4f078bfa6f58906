#pragma once

#include <memory>
#include <optional>
#include <string>

#include "counters.hpp"
#include "script.hpp"
#include "server.hpp"

namespace crownhead::load {

/// What the players of one run share.
struct Session {
  const Server& server;
  Loop& loop;
  Counters counters;
  /// Pairs that are waiting for the server.
  std::size_t busy = 0;
  /// The server has been told to stop, so a lost connection is no fault.
  bool closing = false;
  std::size_t connections = 0;
};

/// Two players, each on a connection of their own, who play one script after another with the
/// clock of a Quick match. Each state they are sent is checked, and a wrong one throws.
class PlayerPair {
 public:
  /// The first game is taken up after `first_ply` moves of `script`, rounded down to even.
  PlayerPair(Session& session, std::size_t script, std::size_t first_ply);
  PlayerPair(const PlayerPair&) = delete;
  PlayerPair& operator=(const PlayerPair&) = delete;

  /// Connects both players, to `node` and the next. They begin a game or go back to theirs.
  void seat(std::size_t node);

  /// A move is due at `first` and then once each `interval`, or as soon as can be if that is zero.
  void play(Instant first, Span interval);
  void pause() { due_.reset(); }

  const GameId& game() const { return game_; }
  Step step() const { return step_; }

 private:
  struct Player {
    std::unique_ptr<WebSocket> socket;
    std::string token;
    bool welcomed = false;
    /// The step of the last state they were sent of the game in play.
    std::optional<Step> seen;
  };

  enum class Phase { greeting, creating, joining, ready, moving };

  const Script& script() const { return scripts()[script_ % scripts().size()]; }
  std::size_t ply() const { return first_ply_ + step_; }
  Seat turn() const { return step_ % 2 == 0 ? Seat::first : Seat::second; }

  void send(Seat seat, std::string_view request);
  void tell(Seat seat, std::string_view type);
  void hear(Seat seat, std::string_view message);
  void welcome(Seat seat, std::string_view token);
  void see(Seat seat, const News& state);
  void check(const News& state) const;
  void create();
  void go_on();
  void await_move();
  void move();

  Session& session_;
  BySeat<Player> players_;
  std::size_t script_;
  std::size_t first_ply_;
  GameId game_;
  /// Of the last move sent.
  Step step_ = 0;
  Phase phase_ = Phase::greeting;

  /// For the next move, while playing.
  std::optional<Instant> due_;
  Span interval_{};
  /// When each seat's last move was due, until that seat has its answer.
  BySeat<std::optional<Instant>> unanswered_;
  Instant was_due_;
};

}  // namespace crownhead::load
