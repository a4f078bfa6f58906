#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "expert/weights.hpp"

namespace crownhead::engine::training {

/// A sample as the terms see it.
struct Example {
  struct Term {
    int place;
    float times;
  };

  std::vector<Term> terms;
  int sharpness = 0;   ///< The place of its weight.
  float fullness = 0;  ///< From 0 to 1.
  float offset = 0;    ///< What the network adds to the terms.
  float points = 0;
};

/// Logistic regression of the weights, by stochastic gradient descent with AdaGrad's steps.
///
/// Most patterns are rare. So while it is fitted, a pattern's weight is its own plus one for each
/// two neighbouring rows of it, which it shares with every pattern that has the same rows there.
class Regression {
 public:
  /// The first `windows` tables of `start` are patterns.
  Regression(std::span<const expert::Weight> start, int windows);

  /// Takes one step, `pace` times the usual length. Returns the loss's gradient by the offset.
  float learn(const Example& example, float pace);

  std::vector<expert::Weight> weights() const;

 private:
  struct Unknown {
    float early = 0;
    float late = 0;
    float moved = 0;  ///< The sum of its squared gradients.
  };

  /// Calls `visit` with the place of each unknown that is part of the weight at `place`.
  void each_part(int place, const auto& visit) const;

  int pattern_weights_;
  int all_weights_;
  std::vector<Unknown> unknowns_;  ///< One for each weight, and then the shared ones.
  std::vector<Example::Term> parts_;
};

}  // namespace crownhead::engine::training
