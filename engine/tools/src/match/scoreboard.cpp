#include "tools/scoreboard.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace crownhead::tools {
namespace {

double points_for(Result result) {
  return static_cast<int>(result) / 2.0;
}

}  // namespace

void Scoreboard::add(int game, Result result) {
  results_[game] = result;
}

int Scoreboard::count(Result result) const {
  return static_cast<int>(
      std::ranges::count_if(results_, [&](const auto& game) { return game.second == result; }));
}

double Scoreboard::score() const {
  return (count(Result::win) + count(Result::draw) / 2.0) / games();
}

std::optional<double> Scoreboard::error() const {
  const std::vector<double> scores = pair_scores();
  if (scores.size() < 2) return std::nullopt;
  const auto pairs = static_cast<double>(scores.size());
  const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / pairs;
  double squares = 0;
  for (const double pair : scores) squares += (pair - mean) * (pair - mean);
  constexpr double deviations_in_95_percent = 1.96;
  return deviations_in_95_percent * std::sqrt(squares / (pairs - 1) / pairs);
}

std::vector<double> Scoreboard::pair_scores() const {
  std::vector<double> scores;
  for (const auto& [game, result] : results_) {
    if (game % 2 == 0 && results_.contains(game + 1)) {
      scores.push_back((points_for(result) + points_for(results_.at(game + 1))) / 2);
    }
  }
  return scores;
}

double elo(double score) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  if (score <= 0) return -infinity;
  if (score >= 1) return infinity;
  return 400 * std::log10(score / (1 - score));
}

}  // namespace crownhead::tools
