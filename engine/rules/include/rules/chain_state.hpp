#pragma once

#include <cstdint>

#include "rules/board.hpp"

namespace crownhead::engine {

/// A piece part of the way through a chain of jumps. A flying king's choice of landing square is
/// left open until its next jump needs one, so routes that differ in nothing else share a state.
template <const Variant& V>
struct ChainState {
  using G = Grid<V>;
  using Bits = typename G::Bits;

  static constexpr Direction unmoved = directions;

  Bits landings;  ///< Where it may now stand, all on one line.
  Bits taken;
  int from;
  int victim;  ///< The piece it has just jumped.
  Direction heading;
  bool king;

  static ChainState first(const Board<V>& board, int from) {
    return {G::bit(from), 0, from, from, unmoved, board.is_king(from)};
  }

  /// With `taken`, tells this state from every other of the same piece.
  std::uint32_t identity() const { return victim << 8 | heading << 1 | int{king}; }

  /// The move that ends here, on the landing square `to`.
  Outcome<V> outcome(const Board<V>& board, int to) const {
    const bool crowned = king || (G::bit(to) & G::far_row(board.turn)) != 0;
    return {from, to, taken, crowned && !board.is_king(from)};
  }

  /// Calls `visit(takeoffs, next)` for each jump that goes on from here, where `takeoffs` are the
  /// landing squares that allow it. A chain never turns back: on a diagonal board the piece just
  /// jumped is in the way, and Turkish forbids it.
  void each_jump(const Board<V>& board, const auto& visit) const {
    if (V.crowning == Crowning::ends_move && !king && (landings & G::far_row(board.turn)) != 0)
      return;

    const Bits standing = board.enemy & ~taken;
    const Bits prey = board.prey(king) & ~taken;
    const Bits occupied = (board.own & ~G::bit(from)) | (V.lifts_at_once ? standing : board.enemy);
    const Bits free = G::all & ~occupied;
    const bool flies = V.kings_fly && king;

    each_direction([&](auto direction) {
      if (!king && !V.men_jump_backward && G::is_backward(board.turn, direction)) return;

      const Bits reach = flies ? G::slide(landings, direction, free) : landings;
      const Bits victims = G::step(reach, direction) & prey & G::step(free, reverse(direction));
      // Most directions have no victim, which a processor predicts better than the heading.
      if (victims == 0 || direction == reverse(heading)) return;
      for (const int jumped : Each(victims)) {
        const Bits behind =
            flies ? G::run(jumped, direction, occupied) : G::step(G::bit(jumped), direction);
        const bool crowned =
            V.crowning == Crowning::at_once && (behind & G::far_row(board.turn)) != 0;
        visit(landings & G::rays[jumped][reverse(direction)],
              ChainState{behind, taken | G::bit(jumped), from, jumped, direction, king || crowned});
      }
    });
  }
};

}  // namespace crownhead::engine
