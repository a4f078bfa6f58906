#include "tools/perft.hpp"

#include <algorithm>

#include "rules/chains.hpp"
#include "rules/facts.hpp"
#include "rules/instructions.hpp"

namespace crownhead::engine {
namespace {

template <const Variant& V>
class Counter {
 public:
  explicit Counter(int depth) : lists_(std::max(depth, 0) + 1) {}

  std::uint64_t by_outcome(const Board<V>& board, int depth) {
    if (depth <= 0) return 1;
    if (depth == 1) return count_outcomes(board, poller_, lists_[1]);
    if (depth == 2) return at_full_speed([&] { return two_plies(board); });
    std::vector<Outcome<V>>& moves = lists_[depth];
    moves.clear();
    list_outcomes(board, poller_, moves);
    std::uint64_t total = 0;
    for (const Outcome<V>& move : moves) total += by_outcome(board.after(move), depth - 1);
    return total;
  }

  /// Routes can run to millions, so they are followed as they are found and never listed.
  std::uint64_t by_route(const Board<V>& board, int depth) {
    if (depth <= 0) return 1;
    std::uint64_t total = 0;
    const auto follow = [&](const Outcome<V>& move, const auto&...) {
      total += by_route(board.after(move), depth - 1);
      return true;
    };
    if (const auto jumpers = board.jumpers(); jumpers != 0) {
      Chains<V>(board, jumpers, poller_).each_route(follow);
      if (!V.jumps_optional) return total;
    }
    if (depth == 1) {
      total += board.count_steps();
    } else {
      board.each_step(follow);
    }
    return total;
  }

 private:
  /// Nearly all the time is spent here, so steps are followed as they are found.
  std::uint64_t two_plies(const Board<V> board) {
    std::uint64_t total = 0;
    const auto count_replies = [&](const Outcome<V>& move) {
      total += count_outcomes(board.after(move), poller_, lists_[1]);
    };
    if (board.jumpers() == 0) {
      board.each_step(count_replies);
    } else {
      lists_[2].clear();
      list_outcomes(board, poller_, lists_[2]);
      std::ranges::for_each(lists_[2], count_replies);
    }
    return total;
  }

  StopPoller poller_;
  std::vector<std::vector<Outcome<V>>> lists_;  ///< By the depth that is left.
};

}  // namespace

std::uint64_t perft(const Variant& variant, const Position& position, int depth,
                    Counting counting) {
  return facts::with(variant, [&]<const Variant & V>() {
    Counter<V> counter(depth);
    const auto board = Board<V>::of(position);
    return counting == Counting::routes ? counter.by_route(board, depth)
                                        : counter.by_outcome(board, depth);
  });
}

}  // namespace crownhead::engine
