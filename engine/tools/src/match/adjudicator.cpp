#include "match/adjudicator.hpp"

#include <algorithm>
#include <cstdlib>

namespace crownhead::tools {

using namespace engine;

void Adjudicator::record(const Game& game, std::optional<int> score) {
  Streaks& streaks = game.position().turn() == Side::white ? white_ : black_;
  const auto extend = [](int& streak, bool holds) { streak = holds ? streak + 1 : 0; };
  const bool late = std::ssize(game.played()) / 2 + 1 >= rules_.draw_from;
  extend(streaks.winning, score && *score >= rules_.win_score);
  extend(streaks.losing, score && *score <= -rules_.win_score);
  extend(streaks.level, score && late && std::abs(*score) <= rules_.draw_score);
}

std::optional<Side> Adjudicator::winner() const {
  if (std::min(white_.winning, black_.losing) >= rules_.win_moves) return Side::white;
  if (std::min(black_.winning, white_.losing) >= rules_.win_moves) return Side::black;
  return std::nullopt;
}

bool Adjudicator::is_drawn() const {
  return std::min(white_.level, black_.level) >= rules_.draw_moves;
}

}  // namespace crownhead::tools
