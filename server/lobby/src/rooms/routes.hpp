#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "engine/game.hpp"
#include "protocol/state.hpp"

namespace crownhead::lobby {

/// The moves open in one game, found once for each position however many are told of them.
class Routes {
 public:
  std::span<const engine::Move> in(const engine::Game& game) {
    if (position_ != game.position()) {
      position_ = game.position();
      moves_ = game.routes(protocol::most_routes);
      explosive_ |= std::ranges::any_of(
          moves_, [](const engine::Move& move) { return move.takes.size() >= explosive_chain; });
    }
    return moves_;
  }

  /// Whether the game is at, or has been at, a position whose moves may take milliseconds to find.
  bool explosive(const engine::Game& game) {
    if (game.must_jump()) in(game);
    return explosive_;
  }

 private:
  /// Only composed positions have chains this long, and shorter ones cannot branch enough to cost.
  static constexpr std::size_t explosive_chain = 10;

  std::optional<engine::Position> position_;
  std::vector<engine::Move> moves_;
  bool explosive_ = false;
};

}  // namespace crownhead::lobby
