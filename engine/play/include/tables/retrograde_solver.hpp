#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "rules/chains.hpp"
#include "tables/tables.hpp"

namespace crownhead::engine::tables {

/// Fills in ending tables by working back from the end of the game.
///
/// A man's move or a capture cannot be undone. So the boards fall into families, which have the
/// same men on the same squares and as many kings, and each family needs only itself and those
/// that are nearer the end. Within a family the quickest results are settled first.
template <const Variant& V>
class RetrogradeSolver {
  static_assert(!V.all_squares, "a man that steps sideways can step back");

 public:
  RetrogradeSolver(EndingTables& tables, StopPoller& poller) : tables_(tables), poller_(poller) {}

  void solve() {
    tables_.results.assign(Indexer<V>::size(tables_.most_pieces), Result());
    queued_.assign(tables_.results.size(), false);
    // A family and its mirror image have the same numbers, so only one of them is solved.
    for (int pieces = 2; pieces <= tables_.most_pieces; ++pieces) {
      for (int blacks = 1; 2 * blacks <= pieces; ++blacks) {
        const std::vector<Force> white = forces(pieces - blacks);
        const std::vector<Force> black = forces(blacks);
        for (std::size_t at = 0; at < white.size(); ++at) {
          const std::size_t against = 2 * blacks == pieces ? at + 1 : black.size();
          for (const Force& force : std::span(black).first(against))
            solve(white[at], turned(force));
        }
      }
    }
  }

 private:
  using G = Grid<V>;
  using Bits = typename G::Bits;

  /// One side's half of a family.
  struct Force {
    Bits men;
    int kings;
  };

  /// Calls `visit` with each set of `size` squares out of `squares`, joined to `chosen`.
  static void each_set(Bits squares, int size, const auto& visit, Bits chosen = 0) {
    if (size == 0) {
      visit(chosen);
      return;
    }
    for (const int index : Each(squares)) {
      each_set(squares & (G::bit(index) - 1), size - 1, visit, chosen | G::bit(index));
    }
  }

  /// White's forces of so many pieces, each after all those that a move can turn it into.
  static std::vector<Force> forces(int pieces) {
    std::vector<Force> found;
    for (int kings = pieces; kings >= 0; --kings) {
      // White's men move toward the low bits, and the sets come in rising order.
      each_set(G::all & ~G::far_row(Side::white), pieces - kings,
               [&](Bits men) { found.push_back({men, kings}); });
    }
    return found;
  }

  /// As Black's.
  static Force turned(const Force& force) {
    Bits men = 0;
    for (const int index : Each(force.men)) men |= G::bit(highest(G::all) - index);
    return {men, force.kings};
  }

  void solve(const Force& white, const Force& black) {
    if ((white.men & black.men) != 0) return;
    const Bits free = G::all & ~(white.men | black.men);
    each_set(free, white.kings, [&](Bits white_kings) {
      each_set(free & ~white_kings, black.kings, [&](Bits black_kings) {
        const Board<V> board{white.men | white_kings, black.men | black_kings,
                             white_kings | black_kings, Side::white};
        examine(board, 0);
        examine(board.turned(), 0);
      });
    });
    for (int plies = 1; plies <= longest; ++plies) {
      // Examining adds only to later lists.
      for (const Board<V>& board : due_[plies]) examine(board, plies);
      due_[plies] = std::vector<Board<V>>();
    }
  }

  /// Settles the board if it is decided in `plies`, and queues it for later if it looks like
  /// taking longer. Whatever is decided sooner must have been settled.
  void examine(const Board<V>& board, int plies) {
    poller_.tick();
    const std::size_t place = Indexer<V>::of(board);
    queued_[place] = false;
    Result& entry = tables_.results[place];
    if (entry.sign() != 0) return;
    const Result result = best_result(board, plies);
    if (result.sign() == 0) return;
    if (result.plies() > plies) {
      due_[result.plies()].push_back(board);
      return;
    }
    entry = result;
    if (plies < longest) queue_predecessors(board, due_[plies + 1]);
  }

  /// By what is settled so far. No win can be quicker than `plies`.
  [[gnu::flatten]] Result best_result(const Board<V>& board, int plies) {
    const Node<V> node = Node<V>::of(board);
    moves_.clear();
    list_outcomes(board, poller_, moves_);
    Result best = Result::loss(0);
    for (const Outcome<V>& move : moves_) {
      const Result result = probe_after(tables_, node, move);
      if (result.worth() > best.worth()) best = result;
      if (best == Result::win(std::max(plies, 1))) break;
    }
    return best;
  }

  /// Lists the unsettled boards from which a king's step leads to `board`.
  void queue_predecessors(const Board<V>& board, std::vector<Board<V>>& list) {
    // A king's steps are their own reverse.
    const Board<V> stepper = board.turned();
    stepper.each_step([&](const Outcome<V>& step) {
      if (!stepper.is_king(step.from)) return;
      const Board<V> before = stepper.after(step).turned();
      const std::size_t place = Indexer<V>::of(before);
      if (queued_[place] || tables_.results[place].sign() != 0 || before.jumpers() != 0) return;
      queued_[place] = true;
      list.push_back(before);
    });
  }

  static constexpr int longest = 2 * V.draws.quiet_moves;

  EndingTables& tables_;
  StopPoller& poller_;
  std::vector<Outcome<V>> moves_;
  std::vector<bool> queued_;  ///< By number: whether it is waiting as a predecessor.
  std::array<std::vector<Board<V>>, longest + 1> due_;  ///< By plies.
};

}  // namespace crownhead::engine::tables
