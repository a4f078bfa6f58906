#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/offload.hpp"
#include "protocol/state.hpp"
#include "room/room.hpp"

namespace crownhead::lobby {

/// The moves open in one room, listed once however many are told of them together.
///
/// A composed position can take too long to list on the loop. So a room comes to a position only
/// once prepare() has agreed, or its routes have been listed elsewhere and given to keep().
class Routes {
 public:
  /// About what listing the worst position known takes.
  static constexpr std::size_t working_bytes = std::size_t{8} << 20;

  /// Those of the room as it stands, which must be in play.
  std::span<const engine::Move> in(const engine::Game& game) {
    if (present_.position != game.position()) {
      present_ = next_.position == game.position()
                     ? std::exchange(next_, {})
                     : Listing{game.position(), game.routes(protocol::most_routes)};
    }
    return present_.moves;
  }

  /// Whether in() will be quick once the room is `coming`.
  bool prepare(const room::Room& coming) {
    const engine::Game& game = coming.game;
    if (coming.status != Status::playing || !game.must_jump()) return true;
    if (present_.position == game.position() || next_.position == game.position()) return true;
    auto moves = game.routes(protocol::most_routes, at_once);
    if (!moves) return false;
    keep(game, *std::move(moves));
    return true;
  }

  void keep(const engine::Game& coming, std::vector<engine::Move> moves) {
    next_ = {coming.position(), std::move(moves)};
  }

  /// A list with no jump in it costs less to make again than to keep until the next move.
  void drop_steps() {
    const auto is_step = [](const engine::Move& move) { return move.takes.empty(); };
    if (std::ranges::all_of(present_.moves, is_step)) present_ = {};
  }

  /// About how much memory they take.
  std::size_t bytes() const {
    return (present_.moves.size() + next_.moves.size()) * 2 * sizeof(engine::Move);
  }

 private:
  struct Listing {
    std::optional<engine::Position> position;
    std::vector<engine::Move> moves;
  };

  Listing present_;
  Listing next_;
};

}  // namespace crownhead::lobby
