#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "protocol/vocabulary.hpp"

namespace crownhead {

/// The time scale of the games' clocks. It advances only while the server can store a move.
struct ServiceClock {
  using duration = Duration;
};

using Time = std::chrono::time_point<ServiceClock>;

/// What a seat holds: the digest of the token that first played under it.
using PlayerId = std::string;

/// Who is at the other end of a connection.
struct Identity {
  /// The digest of their token.
  PlayerId own;
  /// Whose seats are theirs: `own`, and those of the devices they continued from. New seats are
  /// taken under the first.
  std::vector<PlayerId> players;

  static Identity of(const PlayerId& player) { return {player, {player}}; }

  bool is(const PlayerId& player) const {
    return std::ranges::find(players, player) != players.end();
  }

  /// Which of the seats that `holders` hold is theirs. Given both, the one their own token took.
  std::optional<Seat> seat_among(const BySeat<PlayerId>& holders) const {
    if (holders.second == own) return Seat::second;
    if (is(holders.first)) return Seat::first;
    if (is(holders.second)) return Seat::second;
    return std::nullopt;
  }

  /// Their seat among `holders`, or else among `co_holders`.
  std::optional<Seat> seat_among(const BySeat<PlayerId>& holders,
                                 const BySeat<PlayerId>& co_holders) const {
    const auto seat = seat_among(holders);
    return seat ? seat : seat_among(co_holders);
  }

  bool operator==(const Identity&) const = default;
};

}  // namespace crownhead
