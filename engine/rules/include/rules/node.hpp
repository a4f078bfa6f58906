#pragma once

#include "rules/board.hpp"
#include "rules/game_end.hpp"

namespace crownhead::engine {

template <const Variant& V>
Outcome<V> outcome_of(const Move& move) {
  using G = Grid<V>;
  typename G::Bits taken = 0;
  for (const Square square : move.takes) taken |= G::bit(G::index_of(square));
  return {G::index_of(move.path.front()), G::index_of(move.path.back()), taken, move.crowns};
}

/// A board in a line of play, with the counts that draw the game as they stand there.
template <const Variant& V>
struct Node {
  Board<V> board;
  Narrow hash = 0;
  DrawCounters counters;

  static Node of(const Board<V>& board) { return {board, hash_of(board), {ending_of(board)}}; }

  Node after(const Outcome<V>& move) const {
    const Board<V> moved = board.after(move);
    const bool same_material = move.taken == 0 && !move.crowns;
    return {moved, hash_of(moved),
            counters.after(same_material && board.is_king(move.from),
                           same_material ? counters.ending : ending_of(moved))};
  }

  int plies_left() const { return counters.plies_left(V.draws); }

 private:
  static Narrow hash_of(const Board<V>& board) {
    const Narrow turn = board.turn == Side::white ? 0 : ~Narrow{0};
    return mix(mix(mix(turn, board.own), board.enemy), board.kings);
  }

  static const Ending* ending_of(const Board<V>& board) {
    const auto several = [](auto pieces) { return (pieces & (pieces - 1)) != 0; };
    if (several(board.own) && several(board.enemy)) return nullptr;
    const auto of = [&](auto pieces) {
      return Material{count(pieces), count(pieces & board.kings)};
    };
    return find_ending(V.draws, of(board.own), of(board.enemy));
  }
};

}  // namespace crownhead::engine
