#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "rules/chain_memo.hpp"
#include "rules/chain_state.hpp"
#include "rules/hops.hpp"
#include "rules/priorities.hpp"
#include "rules/stop_poller.hpp"

namespace crownhead::engine {

/// Every chain of jumps on one board. Composed positions have millions of routes, but far fewer
/// states, and each state is explored once.
template <const Variant& V>
class Chains {
 public:
  using G = Grid<V>;
  using Bits = typename G::Bits;

  /// The hops so far. Each takes a different piece, so the board's size bounds their number.
  struct HopStack {
    struct Hop {
      std::uint8_t takeoff;
      std::uint8_t victim;
    };

    std::array<Hop, V.squares()> hops;
    int length = 0;

    void push(int takeoff, int victim) {
      hops[length++] = {static_cast<std::uint8_t>(takeoff), static_cast<std::uint8_t>(victim)};
    }
    void pop() { --length; }
  };

  Chains(const Board<V>& board, Bits jumpers, StopPoller& poller)
      : board_(board), jumpers_(jumpers), poller_(poller) {}

  /// The greatest worth of any chain.
  int most() {
    if (most_ == 0) explore_all(ignore_end);
    return most_;
  }

  int worth_of(const HopStack& stack) const {
    if constexpr (!V.breaks_ties()) return stack.length;
    int worth = 0;
    for (int at = 0; at < stack.length; ++at) {
      worth += worth_of_hop(board_, stack.hops[0].takeoff, stack.hops[at].victim, at);
    }
    return worth;
  }

  /// Appends `make(outcome, stack)` to `list` once for each legal outcome; `outcome_of` finds the
  /// outcome in an entry again. Call this before any other function.
  template <class Entry>
  void list_outcomes(std::vector<Entry>& list, const auto& make, const auto& outcome_of) {
    const auto first = static_cast<std::ptrdiff_t>(list.size());
    int best = 0;
    int longest = 0;
    explore_all([&](const ChainState<V>& end) {
      if constexpr (V.must_take_most()) {
        const int worth = worth_of(stack_);
        if (worth < best) return;
        if (worth > best) list.erase(list.begin() + first, list.end());
        best = worth;
      }
      longest = std::max(longest, stack_.length);
      for (const int to : Each(end.landings)) list.push_back(make(end.outcome(board_, to), stack_));
    });

    // Two routes cannot come to the same thing without a loop, and a loop has three corners.
    if (longest < 3) return;
    std::ranges::sort(list.begin() + first, list.end(), {}, outcome_of);
    list.erase(std::ranges::unique(list.begin() + first, list.end(), {}, outcome_of).begin(),
               list.end());
  }

  /// Calls `visit(outcome, stack)` for each legal route, for as long as it returns true.
  /// Returns whether it reached the end.
  bool each_route(const auto& visit) {
    if constexpr (!V.must_take_most()) return follow_all(jumpers_, 0, visit);
    const int required = most();
    return follow_all(taking_most_, required, visit);
  }

  /// The same for each route that takes the most pieces, whether or not a tie-break forbids it.
  bool each_longest_route(const auto& visit) {
    return follow_all(jumpers_, without_tie_breaks(V, most()), visit);
  }

 private:
  /// Two ways to one state can then differ in worth, so the memo must not cut the second short.
  static constexpr bool order_counts =
      std::ranges::count(V.priorities, Priority::kings_earliest) > 0;
  static_assert(!order_counts || !V.kings_fly, "only short kings can do without the memo");

  /// Nearly every real position is done in fewer states than this, and needs no memo.
  static constexpr int states_before_memo = 32;

  static void ignore_end(const ChainState<V>& /*end*/) {}

  int worth_of_hop_to(const ChainState<V>& next) const {
    if constexpr (!V.breaks_ties()) return 1;
    return worth_of_hop(board_, next.from, next.victim, count(next.taken) - 1);
  }

  /// The memo serves one piece at a time, which keeps it within the processor's cache.
  ChainState<V> pick_up(int from) {
    if (std::exchange(in_hand_, from) != from) memo_.clear();
    return ChainState<V>::first(board_, from);
  }

  void explore_all(const auto& on_end) {
    for (const int from : Each(jumpers_)) {
      const int worth = explore(pick_up(from), on_end);
      if (worth > most_) taking_most_ = 0;
      most_ = std::max(most_, worth);
      if (worth == most_) taking_most_ |= G::bit(from);
    }
  }

  /// The most worth that can still be gained from `state`. Calls `on_end` where a chain ends, but
  /// may leave out ends that it has been to before.
  int explore(const ChainState<V>& state, const auto& on_end) {
    poller_.tick();
    const bool remembers = !order_counts && ++states_ > states_before_memo && state.taken != 0;
    if (remembers) {
      if (const std::optional<int> known = memo_.find(state.taken, state.identity())) return *known;
    }
    int best = 0;
    state.each_jump(board_, [&](Bits takeoffs, const ChainState<V>& next) {
      stack_.push(lowest(takeoffs), next.victim);
      best = std::max(best, worth_of_hop_to(next) + explore(next, on_end));
      stack_.pop();
    });
    if (best == 0) on_end(state);
    if (remembers && best > 0) memo_.add(state.taken, state.identity(), best);
    return best;
  }

  bool follow_all(Bits pieces, int required, const auto& visit) {
    for (const int from : Each(pieces)) {
      if (!follow(pick_up(from), required, visit)) return false;
    }
    return true;
  }

  /// Spells out the routes from `state` that gain at least `required` more, entering no dead end.
  bool follow(const ChainState<V>& state, int required, const auto& visit) {
    if (required > 0 && explore(state, ignore_end) < required) return true;
    bool ends = true;
    bool wanted = true;
    state.each_jump(board_, [&](Bits takeoffs, const ChainState<V>& next) {
      ends = false;
      for (const int takeoff : Each(takeoffs)) {
        stack_.push(takeoff, next.victim);
        wanted = wanted && follow(next, required - worth_of_hop_to(next), visit);
        stack_.pop();
      }
    });
    if (!ends) return wanted;
    for (const int to : Each(state.landings)) {
      if (!visit(state.outcome(board_, to), stack_)) return false;
    }
    return true;
  }

  const Board<V>& board_;
  Bits jumpers_;
  StopPoller& poller_;
  HopStack stack_;
  ChainMemo<Bits> memo_;
  int in_hand_ = -1;
  std::size_t states_ = 0;
  int most_ = 0;
  Bits taking_most_ = 0;  ///< The pieces that have a chain of that worth.
};

template <const Variant& V>
[[gnu::noinline]] void list_chain_outcomes(const Board<V> board, StopPoller& poller,
                                           std::vector<Outcome<V>>& list) {
  const auto alone = [](const Outcome<V>& outcome, const auto&) { return outcome; };
  Chains<V>(board, board.jumpers(), poller).list_outcomes(list, alone, std::identity());
}

/// Appends each legal outcome to `list`.
template <const Variant& V>
void list_outcomes(const Board<V>& board, StopPoller& poller, std::vector<Outcome<V>>& list) {
  const auto add = [&](const Outcome<V>& outcome) { list.push_back(outcome); };
  const auto jumpers = board.jumpers();
  if (V.jumps_optional || jumpers == 0) board.each_step(add);
  if (jumpers == 0) return;
  if (const Hops<V> hops(board, jumpers); hops.are_all()) return hops.each(poller, add);
  list_chain_outcomes(board, poller, list);
}

/// How many outcomes list_outcomes() would append. Overwrites `scratch`.
template <const Variant& V>
std::size_t count_outcomes(const Board<V>& board, StopPoller& poller,
                           std::vector<Outcome<V>>& scratch) {
  const auto jumpers = board.jumpers();
  if (jumpers == 0) return board.count_steps();
  const int steps = V.jumps_optional ? board.count_steps() : 0;
  const Hops<V> hops(board, jumpers);
  if (hops.are_all()) return steps + hops.size();
  if (const int triples = hops.count_triples(); triples > 0) return steps + triples;
  scratch.clear();
  list_chain_outcomes(board, poller, scratch);
  return steps + scratch.size();
}

}  // namespace crownhead::engine
