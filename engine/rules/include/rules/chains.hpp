#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "rules/chain_memo.hpp"
#include "rules/chain_state.hpp"
#include "rules/hops.hpp"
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

  /// The most pieces that any chain takes.
  int most() {
    if (most_ == 0) explore_all(ignore_end);
    return most_;
  }

  /// Appends `make(outcome, stack)` to `list` once for each legal outcome; `outcome_of` finds the
  /// outcome in an entry again. Call this before any other function.
  template <class Entry>
  void list_outcomes(std::vector<Entry>& list, const auto& make, const auto& outcome_of) {
    const auto first = static_cast<std::ptrdiff_t>(list.size());
    int longest = 0;
    explore_all([&](const ChainState<V>& end) {
      if (V.must_take_most && stack_.length < longest) return;
      if (V.must_take_most && stack_.length > longest) list.erase(list.begin() + first, list.end());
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
    const int required = V.must_take_most ? most() : 0;
    for (const int from : Each(V.must_take_most ? taking_most_ : jumpers_)) {
      if (!follow(pick_up(from), required, visit)) return false;
    }
    return true;
  }

 private:
  /// Nearly every real position is done in fewer states than this, and needs no memo.
  static constexpr int states_before_memo = 32;

  static void ignore_end(const ChainState<V>& /*end*/) {}

  /// The memo serves one piece at a time, which keeps it within the processor's cache.
  ChainState<V> pick_up(int from) {
    if (std::exchange(in_hand_, from) != from) memo_.clear();
    return ChainState<V>::first(board_, from);
  }

  void explore_all(const auto& on_end) {
    for (const int from : Each(jumpers_)) {
      const int longest = explore(pick_up(from), on_end);
      if (longest > most_) taking_most_ = 0;
      most_ = std::max(most_, longest);
      if (longest == most_) taking_most_ |= G::bit(from);
    }
  }

  /// The most that can still be taken from `state`. Calls `on_end` where a chain ends, but may
  /// leave out ends that it has been to before.
  int explore(const ChainState<V>& state, const auto& on_end) {
    poller_.tick();
    const bool remembers = ++states_ > states_before_memo && state.taken != 0;
    if (remembers) {
      if (const std::optional<int> known = memo_.find(state.taken, state.identity())) return *known;
    }
    int longest = 0;
    state.each_jump(board_, [&](Bits takeoffs, const ChainState<V>& next) {
      stack_.push(lowest(takeoffs), next.victim);
      longest = std::max(longest, 1 + explore(next, on_end));
      stack_.pop();
    });
    if (longest == 0) on_end(state);
    if (remembers && longest > 0) memo_.add(state.taken, state.identity(), longest);
    return longest;
  }

  /// Spells out the routes from `state` that take at least `required` more, entering no dead end.
  bool follow(const ChainState<V>& state, int required, const auto& visit) {
    if (required > 0 && explore(state, ignore_end) < required) return true;
    bool ends = true;
    bool wanted = true;
    state.each_jump(board_, [&](Bits takeoffs, const ChainState<V>& next) {
      ends = false;
      for (const int takeoff : Each(takeoffs)) {
        stack_.push(takeoff, next.victim);
        wanted = wanted && follow(next, required - 1, visit);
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
  Bits taking_most_ = 0;  ///< The pieces that can take that many.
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
  if (jumpers == 0) return board.each_step(add);
  if (const Hops<V> hops(board, jumpers); hops.are_all()) return hops.each(poller, add);
  list_chain_outcomes(board, poller, list);
}

/// How many outcomes list_outcomes() would append. Overwrites `scratch`.
template <const Variant& V>
std::size_t count_outcomes(const Board<V>& board, StopPoller& poller,
                           std::vector<Outcome<V>>& scratch) {
  const auto jumpers = board.jumpers();
  if (jumpers == 0) return board.count_steps();
  if (const Hops<V> hops(board, jumpers); hops.are_all()) return hops.size(poller);
  scratch.clear();
  list_chain_outcomes(board, poller, scratch);
  return scratch.size();
}

}  // namespace crownhead::engine
