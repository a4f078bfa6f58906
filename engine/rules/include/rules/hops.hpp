#pragma once

#include "rules/board.hpp"
#include "rules/stop_poller.hpp"

namespace crownhead::engine {

/// The jumps of one or two short hops, which are nearly all that come up in play. So short a chain
/// cannot meet its own path, and where a hop can start is worked out once for the whole board.
template <const Variant& V>
class Hops {
 public:
  using G = Grid<V>;
  using Bits = typename G::Bits;

  [[gnu::flatten]] Hops(const Board<V>& board, Bits jumpers) : board_(board), jumpers_(jumpers) {
    each_direction([&](auto direction) {
      const bool open = V.men_jump_backward || !G::is_backward(board.turn, direction);
      takeoffs_[direction] = open || has_king() ? board.takeoffs(direction) : 0;
      starts_[direction] = takeoffs_[direction] & board.jumping(direction);
      landings_ |= G::leap(starts_[direction], direction);
    });
    goes_on_ = (landings_ & any_takeoff()) != 0;
  }

  /// Whether the board's legal moves are all of this kind. If not, each() and size() are wrong.
  [[gnu::flatten]] bool are_all() const {
    if (has_king() && (V.kings_fly || !V.men_jump_kings || goes_on_)) return false;
    if constexpr (V.breaks_ties()) {
      if (((jumpers_ | board_.prey(false)) & board_.kings) != 0) return false;
    }
    const Bits crowning = V.crowning == Crowning::at_once ? G::far_row(board_.turn) : 0;
    if ((landings_ & crowning) != 0) return false;
    if (!goes_on_) return true;

    Bits unfinished = 0;
    each_direction([&](auto direction) {
      const Bits ends = G::leap(landings_ & takeoffs_[direction], direction);
      unfinished |= ends & (takeoffs_after(direction) | crowning);
    });
    return unfinished == 0;
  }

  /// Keeps to the order of Chains, and ticks as often.
  void each(StopPoller& poller, const auto& visit) const {
    for (const int from : Each(jumpers_)) {
      poller.tick();
      for (const Direction first : directions_from(starts_, from)) {
        poller.tick();
        const int landing = from + 2 * G::offsets[first];
        const Bits taken = G::bit(from + G::offsets[first]);
        bool ends = !(takes_most && goes_on_);
        for (const Direction second : directions_from(takeoffs_, landing)) {
          poller.tick();
          const int victim = landing + G::offsets[second];
          visit(board_.move(from, victim + G::offsets[second], taken | G::bit(victim)));
          ends = false;
        }
        if (ends) visit(board_.move(from, landing, taken));
      }
    }
  }

  /// How many moves each() visits.
  [[gnu::flatten]] int size() const {
    int moves = 0;
    each_direction([&](auto first) {
      const Bits landings = G::leap(starts_[first], first);
      if (!goes_on_) {
        moves += count(landings);
        return;
      }
      if (!takes_most) moves += count(landings & ~any_takeoff());
      each_onward(landings, first, [&](Bits ends, auto) { moves += count(ends); });
    });
    return moves;
  }

  /// How many moves there are if each is a man's chain of three hops, and otherwise 0.
  [[gnu::flatten]] int count_triples() const {
    if (!takes_most || V.breaks_ties() || V.crowning != Crowning::only_at_end || has_king())
      return 0;
    int moves = 0;
    Bits unfinished = 0;
    each_direction([&](auto first) {
      each_onward(G::leap(starts_[first], first), first, [&](Bits middles, auto second) {
        if (middles == 0) return;
        each_onward(middles, second, [&](Bits ends, auto third) {
          moves += count(ends);
          // From a first hop's landing, a fourth could lead back to the square that the man left.
          unfinished |= ends & (takeoffs_after(third) | landings_);
        });
      });
    });
    return unfinished == 0 ? moves : 0;
  }

 private:
  static constexpr bool takes_most = V.must_take_most();

  bool has_king() const { return (jumpers_ & board_.kings) != 0; }
  Bits any_takeoff() const { return takeoffs_[0] | takeoffs_[1] | takeoffs_[2] | takeoffs_[3]; }

  /// A chain never turns back.
  Bits takeoffs_after(Direction heading) const {
    return takeoffs_[heading] | takeoffs_[heading ^ 2] | takeoffs_[heading ^ 3];
  }

  /// Calls `visit(ends, direction)` for each way to hop on from `squares`, reached along `heading`.
  void each_onward(Bits squares, Direction heading, const auto& visit) const {
    each_direction([&](auto direction) {
      if (direction == reverse(heading)) return;
      visit(G::leap(squares & takeoffs_[direction], direction), direction);
    });
  }

  [[gnu::flatten]] static Each<Narrow> directions_from(const ByDirection<Bits>& squares,
                                                       int index) {
    Narrow found = 0;
    each_direction([&](auto direction) {
      found |= Narrow{(squares[direction] & G::bit(index)) != 0} << direction;
    });
    return Each(found);
  }

  const Board<V>& board_;
  Bits jumpers_;
  ByDirection<Bits> takeoffs_;
  ByDirection<Bits> starts_;  ///< The takeoffs on which a jumper stands.
  Bits landings_ = 0;         ///< Of the first hops.
  bool goes_on_;              ///< Some first hop can be followed by a second.
};

}  // namespace crownhead::engine
