#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/computer.hpp"
#include "engine/game.hpp"
#include "protocol/view.hpp"
#include "protocol/vocabulary.hpp"

namespace crownhead::protocol {

/// Past this many routes, a message lists one for each outcome.
inline constexpr std::size_t most_routes = 500;

/// What both a state and an entry in a list of games say, for one receiver.
struct Outline {
  std::string_view game;
  const engine::Variant* variant;
  Mode mode;
  std::optional<engine::Level> level;
  Status status;
  std::optional<Seat> seat;
  engine::Side first_side;  ///< Seat 1's.
  engine::Position position;
  std::optional<Result> result;
  BySeat<std::string_view> names;  ///< Empty for none.
  TournamentId tournament;         ///< Empty unless it is a tournament's game.

  engine::Side side_of(Seat which) const {
    return which == Seat::first ? first_side : other(first_side);
  }

  View view() const { return {*variant, side_of(seat.value_or(Seat::first))}; }
};

struct Clocks {
  BySeat<Duration> left;
  std::optional<Seat> running;
  Duration increment;
};

struct SeatRequest {
  Seat seat;
  std::int64_t number;
  bool yours;
  std::optional<std::string> code;  ///< For the asker and the players.
};

/// A game as one receiver is told of it. It borrows from the game, so write it at once.
struct State {
  Outline outline;
  Rev rev;
  Step step;
  std::span<const engine::Move> played;
  int drawn_plies;
  std::span<const engine::Move> moves;
  std::vector<engine::Outranked> outranked;
  bool forced;
  std::optional<engine::DrawCount> draw_in;
  BySeat<bool> present;
  std::size_t watchers;
  std::optional<Offer> offer;
  std::optional<std::string_view> next;
  std::optional<Clocks> clock;
  std::optional<Duration> claim_in;
  std::optional<Duration> abort_in;
  std::optional<Duration> forfeit_in;
  bool can_abort;
  std::optional<SeatRequest> seat_request;
  std::optional<BySeat<bool>> handed_over;
  std::optional<Seat> reclaim;
  std::optional<BySeat<int>> score;
  std::span<const Phrase> missed;
  std::optional<Seat> empty_seat;
  BySeat<bool> bots;
};

struct ListedGame {
  Outline outline;
  Date created;
};

std::string write_state(const State& state);

/// `more` is where the next page starts, if there is one.
std::string write_games(std::span<const ListedGame> games, std::optional<std::int64_t> more);

}  // namespace crownhead::protocol
