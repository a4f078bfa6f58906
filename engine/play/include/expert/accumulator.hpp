#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "rules/board.hpp"
#include "rules/facts.hpp"

namespace crownhead::engine::expert {

/// A window is four rows of two playing squares. What the men make of it is its pattern: a number
/// in base 3, row by row, with 1 for the viewer's man and 2 for the other side's.
constexpr int window_rows = 4;
constexpr int patterns = 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3;

/// Calls `visit` with the squares of each window that White looks through. These cover half of the
/// board's windows; Black, who sees the board turned round, looks through the rest.
template <const Variant& V>
constexpr void each_window(const auto& visit) {
  // Closer windows play better, but take more room and longer to train.
  constexpr int spacing = V.id == facts::english.id || V.id == facts::international.id ? 1 : 2;
  constexpr int columns = V.all_squares ? 2 : 4;
  for (int top = 0; top + window_rows <= V.size; top += spacing) {
    for (int left = 0; left + columns <= V.size; left += V.all_squares ? 1 : spacing) {
      const int below = V.size - window_rows - top;
      if (top > below || (top == below && left > V.size - columns - left)) return;
      visit(Grid<V>::squares_where([&](Place place) {
        return place.row >= top && place.row < top + window_rows && place.column >= left &&
               place.column < left + columns;
      }));
    }
  }
}

/// The bit of the square at `index`, to a side that has its own edge at the bottom.
template <const Variant& V>
constexpr int seen_by(Side side, int index) {
  return side == Side::white ? index : highest(Grid<V>::all) - index;
}

/// All that the evaluation reads which is a sum over the pieces. A move changes it by a few vector
/// additions, which is far cheaper than reading it off the board.
template <const Variant& V>
class Accumulator {
 public:
  static constexpr int windows = [] {
    int found = 0;
    each_window<V>([&](auto) { ++found; });
    return found;
  }();

  static Accumulator of(const Board<V>& board) {
    Accumulator accumulator;
    for (const int index : Each(board.own | board.enemy)) {
      const Side side = (board.own & G::bit(index)) != 0 ? board.turn : other(board.turn);
      const Sums& piece = share(side, board.is_king(index), index);
      accumulator.set_each([&](std::size_t at) { return accumulator.sums_[at] + piece[at]; });
    }
    return accumulator;
  }

  /// Becomes the accumulator of what `move` makes of `board`, whose accumulator is `before`.
  void follow(const Accumulator& before, const Board<V>& board, const Outcome<V>& move) {
    const bool king = board.is_king(move.from);
    const Sums& left = share(board.turn, king, move.from);
    const Sums& reached = share(board.turn, king || move.crowns, move.to);
    set_each([&](std::size_t at) { return before.sums_[at] - left[at] + reached[at]; });
    for (const int index : Each(move.taken)) {
      const Sums& taken = share(other(board.turn), board.is_king(index), index);
      set_each([&](std::size_t at) { return sums_[at] - taken[at]; });
    }
  }

  int pattern(Side side, int window) const { return sums_[lane(side, window)]; }
  int men(Side side) const { return sums_[lane(side, men_lane)]; }
  int kings(Side side) const { return sums_[lane(side, kings_lane)]; }
  int pieces(Side side) const { return men(side) + kings(side); }
  int pieces() const { return pieces(Side::white) + pieces(Side::black); }

  /// How many rows the men have come from their own edge, in all.
  int advance(Side side) const { return sums_[lane(side, advance_lane)]; }

  /// How far the men lean to one wing, in half columns from the middle.
  int lean(Side side) const { return sums_[lane(side, lean_lane)]; }

  bool operator==(const Accumulator&) const = default;

 private:
  using G = Grid<V>;

  static constexpr int men_lane = windows;
  static constexpr int kings_lane = windows + 1;
  static constexpr int advance_lane = windows + 2;
  static constexpr int lean_lane = windows + 3;
  static constexpr int lanes_a_side = (lean_lane + 4) / 4 * 4;
  static constexpr std::size_t lanes = std::size_t{2} * lanes_a_side;

  using Sums = std::array<std::int16_t, lanes>;

  static constexpr int lane(Side side, int which) {
    return static_cast<int>(side) * lanes_a_side + which;
  }

  static constexpr Sums share_of_man(Side side, int index) {
    Sums sums{};
    const auto set = [&](Side whose, int which, int value) {
      sums[lane(whose, which)] = static_cast<std::int16_t>(value);
    };
    for (const Side viewer : {Side::white, Side::black}) {
      const auto square = G::bit(seen_by<V>(viewer, index));
      for (int window = 0; window < windows; ++window) {
        if ((squares[window] & square) == 0) continue;
        int digit = viewer == side ? 1 : 2;
        for (int before = count(squares[window] & (square - 1)); before > 0; --before) digit *= 3;
        set(viewer, window, digit);
      }
    }
    const Place place = V.place_of(G::square_of(seen_by<V>(side, index)));
    set(side, men_lane, 1);
    set(side, advance_lane, V.size - 1 - place.row);
    set(side, lean_lane, 2 * place.column + 1 - V.size);
    return sums;
  }

  static constexpr auto squares = [] {
    std::array<typename G::Bits, windows> table{};
    int window = 0;
    each_window<V>([&](auto bits) { table[window++] = bits; });
    return table;
  }();

  /// What one piece adds: for each side, a man on each square and then a king on any.
  alignas(64) static constexpr auto shares = [] {
    std::array<std::array<Sums, G::width + 1>, 2> table{};
    for (const Side side : {Side::white, Side::black}) {
      auto& own = table[static_cast<int>(side)];
      for (const int index : Each(G::all)) own[index] = share_of_man(side, index);
      own[G::width][lane(side, kings_lane)] = 1;
    }
    return table;
  }();

  static const Sums& share(Side side, bool king, int index) {
    return shares[static_cast<int>(side)][king ? G::width : index];
  }

  void set_each(const auto& sum) {
#pragma omp simd
    for (std::size_t at = 0; at < lanes; ++at) sums_[at] = static_cast<std::int16_t>(sum(at));
  }

  alignas(16) Sums sums_{};
};

}  // namespace crownhead::engine::expert
