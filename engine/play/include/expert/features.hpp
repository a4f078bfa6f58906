#pragma once

#include <algorithm>
#include <cstdlib>

#include "expert/accumulator.hpp"

namespace crownhead::engine::expert {

/// What Expert notices about a board. Each term is the place of a weight and how many times it
/// counts for the mover. Playing and training both read them from here.
template <const Variant& V>
class Features {
  using G = Grid<V>;
  using Bits = typename G::Bits;

  // Amounts are cut off at these, so that each has a weight.
  static constexpr int most_men = std::min(V.men, 12);
  static constexpr int most_kings = 4;
  static constexpr int most_steps = 15;
  static constexpr int most_lead = 12;
  static constexpr int most_lean = 31;
  static constexpr int most_pieces = 20;

  static constexpr int forces = (most_men + 1) * (most_kings + 1);
  static constexpr int leads = 2 * most_lead + 1;

 public:
  // Where each kind of weight begins. The windows' come first.
  static constexpr int man = Accumulator<V>::windows * patterns;
  static constexpr int king = man + 1;
  static constexpr int first_king = king + 1;
  static constexpr int king_moves = first_king + 1;
  static constexpr int king_square = king_moves + 1;
  static constexpr int king_and_piece = king_square + G::width;
  static constexpr int steps = king_and_piece + (V.kings_fly ? 0 : 3 * 4 * G::width * G::width);
  static constexpr int lean = steps + 2 * (most_steps + 1);
  static constexpr int lead = lean + most_lean + 1;
  static constexpr int material = lead + (V.men + 1) * leads;
  static constexpr int sharpness = material + forces * forces;
  static constexpr int size = sharpness + (most_pieces + 1) * 3 * 3;

  /// Calls `visit(place, times)` for each term.
  static void each(const Board<V>& board, const Accumulator<V>& accumulator, const auto& visit) {
    const Side mover = board.turn;
    const Side waiter = other(mover);
#pragma GCC unroll 32
    for (int window = 0; window < Accumulator<V>::windows; ++window) {
      visit(window * patterns + accumulator.pattern(mover, window), 1);
      visit(window * patterns + accumulator.pattern(waiter, window), -1);
    }
    of_side<1>(board, accumulator, visit);
    of_side<-1>(board.turned(), accumulator, visit);

    visit(man, accumulator.men(mover) - accumulator.men(waiter));
    visit(material + force(accumulator, mover) * forces + force(accumulator, waiter), 1);
    if (accumulator.men(mover) == accumulator.men(waiter)) {
      // Whoever is further up the board runs out of waiting moves first.
      const int ahead = std::clamp(accumulator.advance(mover) - accumulator.advance(waiter),
                                   -most_lead, most_lead);
      visit(lead + std::min(accumulator.men(mover), V.men) * leads + most_lead + ahead, 1);
    }
  }

  /// The place of the weight that stretches or shrinks the sum of all the others: with some
  /// material an edge wins, and with some it comes to nothing.
  static int sharpness_of(const Accumulator<V>& accumulator) {
    const auto [fewer, more] =
        std::minmax({accumulator.kings(Side::white), accumulator.kings(Side::black)});
    return sharpness + (std::min(accumulator.pieces(), most_pieces) * 3 + std::min(fewer, 2)) * 3 +
           std::min(more, 2);
  }

 private:
  static int force(const Accumulator<V>& accumulator, Side side) {
    // Between large forces only the difference matters.
    const int spare =
        std::max(0, std::max(accumulator.men(side), accumulator.men(other(side))) - most_men);
    return std::max(0, accumulator.men(side) - spare) * (most_kings + 1) +
           std::min(accumulator.kings(side), most_kings);
  }

  /// The terms of the side whose view `board` is. `sign` is 1 if that is the mover.
  template <int sign>
  static void of_side(const Board<V>& board, const Accumulator<V>& accumulator, const auto& visit) {
    const Side side = board.turn;
    const Bits free = board.empty();
    const Board<V> foe = board.turned();
    Bits guarded = 0;
    Bits reached = 0;
    each_direction([&](auto direction) {
      const Direction back = reverse(direction);
      guarded |= G::step(foe.jumping(direction), direction) & G::step(free, back);
      reached |= G::step(board.stepping(direction), direction) & ~G::step(foe.jumping(back), back);
    });
    const int safe_steps = std::min(count(reached & free & ~guarded), most_steps);
    visit(steps + 2 * safe_steps + (sign > 0 ? 0 : 1), sign);
    visit(lean + std::min(std::abs(accumulator.lean(side)), most_lean), sign);

    const Bits kings = board.own & board.kings;
    if (kings == 0) return;
    visit(king, sign * accumulator.kings(side));
    visit(first_king, sign);
    for (const int index : Each(kings)) visit(king_square + seen_by<V>(side, index), sign);
    if constexpr (V.kings_fly) {
      Bits flown = 0;
      each_direction([&](auto direction) { flown |= G::slide(kings, direction, free); });
      visit(king_moves, sign * count(flown & free & ~guarded));
    } else {
      of_short_kings(board, accumulator, [&](int place) { visit(place, sign); });
    }
  }

  /// A short king is only as good as what it stands near, and whether it should chase or flee
  /// depends on who has more pieces.
  static void of_short_kings(const Board<V>& board, const Accumulator<V>& accumulator,
                             const auto& visit) {
    const Side side = board.turn;
    const int standing =
        1 + std::clamp(accumulator.pieces(side) - accumulator.pieces(other(side)), -1, 1);
    for (const int own : Each(board.own & board.kings)) {
      const int row = king_and_piece + (standing * G::width + seen_by<V>(side, own)) * G::width * 4;
      for (const int index : Each((board.own | board.enemy) & ~G::bit(own))) {
        const int kind = 2 * int{(board.own & G::bit(index)) != 0} + int{board.is_king(index)};
        visit(row + seen_by<V>(side, index) * 4 + kind);
      }
    }
  }
};

}  // namespace crownhead::engine::expert
