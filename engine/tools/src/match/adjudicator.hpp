#pragma once

#include <optional>

#include "tools/match.hpp"

namespace crownhead::tools {

/// Follows the scores that the players give in one game, until they agree on its result.
class Adjudicator {
 public:
  explicit Adjudicator(const Adjudication& rules) : rules_(rules) {}

  /// Takes the score that the side to move in `game` gives itself.
  void record(const engine::Game& game, std::optional<int> score);

  std::optional<engine::Side> winner() const;
  bool is_drawn() const;

 private:
  /// For how many moves in a row one side has held each view.
  struct Streaks {
    int winning = 0;
    int losing = 0;
    int level = 0;
  };

  Adjudication rules_;
  Streaks white_;
  Streaks black_;
};

}  // namespace crownhead::tools
