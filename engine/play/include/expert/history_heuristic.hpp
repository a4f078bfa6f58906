#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "rules/board.hpp"

namespace crownhead::engine::expert {

/// Which moves have been refuting others in this search, so that they are tried early.
template <const Variant& V>
class HistoryHeuristic {
 public:
  static constexpr int most = 1 << 14;

  /// How well `move` has done, in general and after a move to the square `last`. Within ±2 `most`.
  int score(Side side, int last, const Outcome<V>& move) const {
    const Record& record = records_[static_cast<int>(side)];
    return record.by_origin[move.from][move.to] + record.by_last[last][move.to];
  }

  /// Notes that `move` did well, or badly for a negative `reward`.
  void update(Side side, int last, const Outcome<V>& move, int reward) {
    Record& record = records_[static_cast<int>(side)];
    for (std::int16_t* score :
         {&record.by_origin[move.from][move.to], &record.by_last[last][move.to]}) {
      // Old news fades as new comes in, which also keeps it within bounds.
      *score = static_cast<std::int16_t>(*score + reward - *score * std::abs(reward) / most);
    }
  }

 private:
  using Scores = std::array<std::array<std::int16_t, Grid<V>::width>, Grid<V>::width>;

  struct Record {
    Scores by_origin;
    Scores by_last;
  };

  std::array<Record, 2> records_{};
};

}  // namespace crownhead::engine::expert
