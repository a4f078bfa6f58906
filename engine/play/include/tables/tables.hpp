#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/ending_tables.hpp"
#include "rules/facts.hpp"
#include "rules/node.hpp"

namespace crownhead::engine {
namespace tables {

constexpr bool exist_for(const Variant& variant) {
  return variant.id == facts::english.id || variant.id == facts::international.id;
}

/// How a board ends with best play. Its plies run until the game ends or the draw count starts
/// afresh, so a win is real exactly if they fit into what is left of the count.
class Result {
 public:
  /// A draw.
  Result() = default;
  static Result win(int plies) { return Result(1 + plies); }
  static Result loss(int plies) { return Result(-1 - plies); }

  /// 1 if the mover wins, -1 if it loses, else 0.
  int sign() const { return int{code_ > 0} - int{code_ < 0}; }
  int plies() const { return sign() * code_ - 1; }

  /// As the other side sees it, a ply earlier. `afresh` is whether that ply restarted the count.
  Result before(bool afresh) const { return Result(-sign() * (afresh ? 2 : plies() + 2)); }

  /// What is left of it with only `plies_left` to go.
  Result within(int plies_left) const { return plies() <= plies_left ? *this : Result(); }

  /// Greater is better for the mover: a quicker win, or a slower loss.
  int worth() const { return sign() * 256 - code_; }

  bool operator==(const Result&) const = default;

 private:
  explicit Result(int code) : code_(static_cast<std::int8_t>(code)) {}

  std::int8_t code_ = 0;
};

/// Numbers the boards on which both sides have pieces, as the mover sees them.
template <const Variant& V>
class Indexer {
 public:
  /// How many numbers the boards of up to `pieces` take.
  static constexpr std::size_t size(int pieces) { return firsts[pieces + 1][1]; }

  static std::size_t of(const Board<V>& board) {
    const auto [own, own_rank] = rank(board.turn, board.own, board.kings);
    const auto [enemy, enemy_rank] = rank(other(board.turn), board.enemy, board.kings);
    return firsts[own + enemy][own] + own_rank * ways[enemy][codes] + enemy_rank;
  }

 private:
  using G = Grid<V>;

  static constexpr int most_pieces = most_table_pieces;

  /// A piece's code is its square as its owner sees it: men first, who are never on the far row.
  static constexpr int men_codes = V.squares() - V.squares_per_row();
  static constexpr int codes = men_codes + V.squares();

  /// ways[k][n] is n choose k.
  static constexpr auto ways = [] {
    std::array<std::array<std::size_t, codes + 1>, most_pieces + 1> table{};
    table[0].fill(1);
    for (int k = 1; k <= most_pieces; ++k) {
      for (int n = 1; n <= codes; ++n) table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
    }
    return table;
  }();

  /// The first number for so many pieces, of which so many are the mover's.
  static constexpr auto firsts = [] {
    std::array<std::array<std::size_t, most_pieces>, most_pieces + 2> table{};
    std::size_t next = 0;
    for (int pieces = 2; pieces <= most_pieces; ++pieces) {
      for (int own = 1; own < pieces; ++own) {
        table[pieces][own] = next;
        next += ways[own][codes] * ways[pieces - own][codes];
      }
    }
    table[most_pieces + 1][1] = next;
    return table;
  }();

  /// How many pieces `side` has, and the rank of their codes among all sets of that many.
  static std::pair<int, std::size_t> rank(Side side, typename G::Bits pieces,
                                          typename G::Bits kings) {
    int seen = 0;
    std::size_t sum = 0;
    const auto add = [&](typename G::Bits left, int first_code) {
      while (left != 0) {
        const int index = side == Side::black ? lowest(left) : highest(left);
        const int square = number(G::square_of(index));
        sum += ways[++seen][first_code + (side == Side::black ? square - 1 : V.squares() - square)];
        left ^= G::bit(index);
      }
    };
    add(pieces & ~kings, 0);
    add(pieces & kings, men_codes);
    return {seen, sum};
  }
};

}  // namespace tables

class EndingTables {
 public:
  const Variant* variant;
  int most_pieces;
  std::vector<tables::Result> results;  ///< By number, each as if its draw count had just begun.
};

namespace tables {

/// The result of a board of no more pieces than the tables have.
template <const Variant& V>
Result probe(const EndingTables& tables, const Node<V>& node) {
  if (node.board.own == 0) return Result::loss(0);
  return tables.results[Indexer<V>::of(node.board)].within(node.plies_left());
}

/// The mover's result if it plays `move`. In a listed ending only the ending's count matters: it
/// began no later than the quiet one, and is shorter.
template <const Variant& V>
Result probe_after(const EndingTables& tables, const Node<V>& node, const Outcome<V>& move) {
  const Node<V> next = node.after(move);
  const auto& [ending, ending_plies, quiet_plies] = next.counters;
  const bool afresh = (ending != nullptr ? ending_plies : quiet_plies) == 0;
  return probe(tables, next).before(afresh);
}

}  // namespace tables
}  // namespace crownhead::engine
