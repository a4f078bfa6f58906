#pragma once

#include <map>
#include <optional>
#include <vector>

namespace crownhead::tools {

enum class Result { loss, draw, win };

/// One player's results in a match of paired games.
class Scoreboard {
 public:
  /// Games 2n and 2n + 1 are a pair. They may come in any order.
  void add(int game, Result result);

  int games() const { return static_cast<int>(results_.size()); }
  int count(Result result) const;

  /// The share of the points, from 0 to 1. There must be a game.
  double score() const;

  /// Half the width of the score's 95% interval. The two games of an opening are not independent,
  /// so it goes by the spread of whole pairs, and there is none before the second pair.
  std::optional<double> error() const;

 private:
  std::vector<double> pair_scores() const;

  std::map<int, Result> results_;
};

/// The difference in rating that `score` stands for. Infinite from 0 down and from 1 up.
double elo(double score);

}  // namespace crownhead::tools
