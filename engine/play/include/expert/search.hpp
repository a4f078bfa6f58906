#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "expert/history_heuristic.hpp"
#include "expert/search_stack.hpp"
#include "expert/transposition_table.hpp"
#include "rules/chains.hpp"
#include "tables/tables.hpp"

namespace crownhead::engine::expert {

/// What a search works with. All of it outlives the search.
struct SearchContext {
  TranspositionTable& table;
  StopPoller& poller;
  std::uint64_t most_nodes = std::numeric_limits<std::uint64_t>::max();
  bool reduces_sacrifices = true;  ///< See SearchOptions.
};

/// Principal variation search below the first move. It throws Stopped when it meets a limit.
template <const Variant& V>
class Search {
 public:
  Search(SearchStack<V>& stack, SearchContext context) : stack_(stack), context_(context) {}

  /// The score of `move` where the game stands. One outside the window is only a bound.
  int value(const Outcome<V>& move, int depth, int alpha, int beta) {
    stack_.extend(0, move);
    return -search(1, depth - 1, -beta, -alpha);
  }

  /// Ends each line at the first board that `tables` know.
  void consult(const EndingTables* tables) { tables_ = tables; }

  std::uint64_t nodes() const { return nodes_; }

  /// A board is not the same board once the draw count has begun to tell, or in another variant.
  static Narrow key_of(const Node<V>& node) {
    constexpr Narrow variant =
        std::ranges::find(facts::all, V.id, &Variant::id) - facts::all.begin();
    return node.hash ^
           (variant * 64 + std::min(node.plies_left(), fading_plies)) * 0x9e3779b97f4a7c15;
  }

 private:
  using Entry = TranspositionTable::Entry;

  /// This near to a draw by count, a lead is worth less with each ply.
  static constexpr int fading_plies = 16;

  /// A ply's moves, and the order in which to try them.
  struct MoveList {
    std::vector<Outcome<V>> moves;
    std::vector<std::int64_t> ranks;
  };

  int search(int ply, int depth, int alpha, int beta) {
    if (depth <= 0) return quiescence(ply, true, alpha, beta);
    const Narrow key = key_of(stack_[ply].node);
    const bool can_jump = board(ply).jumpers() != 0;
    if (const std::optional<int> score = visit_node(ply, can_jump)) return *score;

    Entry entry = context_.table.find(key);
    if (alpha + 1 == beta) {
      const int score = scores::shifted(entry.score, -ply);
      if (entry.depth >= depth && (score >= beta ? entry.is_floor : entry.is_ceiling)) return score;
      if (!can_jump && !scores::is_decided(beta)) {
        if (const std::optional<int> floor = reverse_futility(ply, depth, beta)) return *floor;
      }
    }
    // A board that no earlier round found a good move on is seldom important.
    if (depth >= 4 && !can_jump && entry.from == entry.to) --depth;

    const int best = try_moves(ply, depth, alpha, beta, entry);
    entry.score = static_cast<std::int16_t>(scores::shifted(best, ply));
    entry.depth = depth & TranspositionTable::most_depth;
    entry.is_floor = best > alpha;
    entry.is_ceiling = best < beta;
    context_.table.store(key, entry);
    return best;
  }

  /// Counts the board at `ply`, and gives its score if the line ends there.
  std::optional<int> visit_node(int ply, bool can_jump) {
    context_.poller.tick();
    if (nodes_ == context_.most_nodes) throw Stopped();
    ++nodes_;
    const Node<V>& node = stack_[ply].node;
    // A line that comes back to a board has got nowhere, whether or not the rules draw it.
    if (const std::optional<Cause> end = game_end(
            V.draws, node.counters, can_jump || node.board.can_step(), stack_.repeats(ply))) {
      return end == Cause::blocked ? V.sign_without_move() * (scores::won - ply) : 0;
    }
    if constexpr (tables::exist_for(V)) {
      if (tables_ != nullptr && stack_[ply].accumulator.pieces() <= tables_->most_pieces) {
        return tables::probe(*tables_, node).sign() * (scores::promised - ply);
      }
    }
    if (ply == SearchStack<V>::most_plies) return static_score(ply);
    return std::nullopt;
  }

  /// A score of at least `beta`, if the mover stands so far above it that the few plies left would
  /// hardly bring it down.
  std::optional<int> reverse_futility(int ply, int depth, int beta) const {
    if (depth > 5 || is_threatened(ply)) return std::nullopt;
    const int floor = static_score(ply) - depth * scores::odds / 5;
    return floor >= beta ? std::optional(floor) : std::nullopt;
  }

  /// Tries the move in `entry` first, and leaves the best one there.
  int try_moves(int ply, int depth, int alpha, int beta, Entry& entry) {
    const int move_count = list(ply, entry);
    // A forced move costs no depth, which brings long combinations within reach.
    const int deeper = move_count == 1 ? depth : depth - 1;

    int best = -scores::infinite;
    for (int tried = 0; tried < move_count && best < beta; ++tried) {
      const Outcome<V>& move = pick(ply, tried);
      if (deeper > 0) context_.table.prefetch(key_of(stack_[ply].node.after(move)));
      stack_.extend(ply, move);
      const int floor = std::max(alpha, best);
      const bool reduces =
          move.taken == 0 && (context_.reduces_sacrifices || !board(ply + 1).must_jump());
      const int less = reduces ? reduction(depth, tried, alpha + 1 < beta) : 0;
      const int score = tried == 0 ? -search(ply + 1, deeper, -beta, -floor)
                                   : scout(ply + 1, deeper, less, floor, beta);
      best = std::max(best, score);
      if (score <= floor) continue;
      entry.from = move.from & 127U;
      entry.to = move.to & 127U;
      if (score >= beta && move.taken == 0) update_history(ply, depth, tried);
    }
    return best;
  }

  /// The score of the move that led to `ply`. It seldom beats `floor`, so that is asked first, and
  /// with `less` depth.
  int scout(int ply, int depth, int less, int floor, int beta) {
    int score = -search(ply, depth - less, -floor - 1, -floor);
    if (score > floor && less > 0) score = -search(ply, depth, -floor - 1, -floor);
    if (score > floor && score < beta) score = -search(ply, depth, -beta, -floor);
    return score;
  }

  /// How much less depth a step gets for coming late in the order.
  static int reduction(int depth, int tried, bool on_main_line) {
    if (depth < 2) return 0;
    if (on_main_line) return tried < 3 ? 0 : 1;
    const auto digits = [](int number) { return 1 + highest(static_cast<Narrow>(number | 1)); };
    return 1 + digits(depth) * digits(tried) / 7;
  }

  /// Plays out the jumps that are pending, so that only quiet boards are judged. On the line's
  /// `first` board without depth, a mover with a piece under attack gets a move to save it.
  int quiescence(int ply, bool first, int alpha, int beta) {
    const bool can_jump = board(ply).jumpers() != 0;
    if (const std::optional<int> score = visit_node(ply, can_jump)) return *score;
    const bool must_jump = can_jump && !V.jumps_optional;
    // The board's own score stands in for all the steps, leaving only optional jumps to try.
    const bool stands_pat = !must_jump && !(first && is_threatened(ply));
    int best = stands_pat ? static_score(ply) : -scores::infinite;
    if (stands_pat && (!can_jump || best >= beta)) return best;

    const int move_count = list(ply, {});
    for (int tried = 0; tried < move_count && best < beta; ++tried) {
      const Outcome<V>& move = pick(ply, tried);
      if (stands_pat && move.taken == 0) break;
      stack_.extend(ply, move);
      best = std::max(best, -quiescence(ply + 1, false, -beta, -std::max(alpha, best)));
    }
    return best;
  }

  int static_score(int ply) const {
    return stack_.evaluation(ply) * std::min(stack_[ply].node.plies_left(), fading_plies) /
           fading_plies;
  }

  /// Lists, ranks and counts the moves at `ply`. Jumps come before steps. No two have the same
  /// rank, so the search does not depend on the order in which they are generated.
  int list(int ply, Entry entry) {
    auto& [moves, ranks] = move_lists_[ply];
    moves.clear();
    list_outcomes(board(ply), context_.poller, moves);
    if (ranks.size() < moves.size()) ranks.resize(moves.size());
    if (moves.size() == 1) return 1;
    for (std::size_t at = 0; at < moves.size(); ++at) {
      const Outcome<V>& move = moves[at];
      std::int64_t merit = move.taken != 0
                               ? 2 * HistoryHeuristic<V>::most + count(move.taken)
                               : history_.score(board(ply).turn, stack_[ply].last, move);
      if (move.from == entry.from && move.to == entry.to) merit += 4 * HistoryHeuristic<V>::most;
      const auto tie = static_cast<std::uint32_t>(move.taken != 0 ? mix(0, move.taken) >> 48 : 0);
      ranks[at] = merit << 32 | tie << 16 | move.from << 8 | move.to;
    }
    return static_cast<int>(moves.size());
  }

  /// Brings the best of the moves that have not been tried to the front of them.
  const Outcome<V>& pick(int ply, int tried) {
    auto& [moves, ranks] = move_lists_[ply];
    const auto best = std::max_element(ranks.begin() + tried, ranks.begin() + std::ssize(moves));
    std::swap(moves[tried], moves[best - ranks.begin()]);
    std::swap(ranks[tried], *best);
    return moves[tried];
  }

  /// The move at `refuting` did what those before it could not.
  void update_history(int ply, int depth, int refuting) {
    const int reward = std::min(64 * depth * depth, HistoryHeuristic<V>::most / 4);
    for (int at = 0; at <= refuting; ++at) {
      history_.update(board(ply).turn, stack_[ply].last, move_lists_[ply].moves[at],
                      at == refuting ? reward : -reward);
    }
  }

  const Board<V>& board(int ply) const { return stack_[ply].node.board; }
  bool is_threatened(int ply) const { return board(ply).turned().jumpers() != 0; }

  SearchStack<V>& stack_;
  SearchContext context_;
  const EndingTables* tables_ = nullptr;
  HistoryHeuristic<V> history_;
  std::array<MoveList, SearchStack<V>::most_plies> move_lists_;
  std::uint64_t nodes_ = 0;
};

}  // namespace crownhead::engine::expert
