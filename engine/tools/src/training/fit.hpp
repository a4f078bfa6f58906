#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "expert/evaluation.hpp"
#include "training/backpropagation.hpp"
#include "training/learnt.hpp"
#include "training/regression.hpp"
#include "training/sample.hpp"

namespace crownhead::engine::training {

/// Overwrites `example` and `input`, whose memory serves for one sample after another.
template <const Variant& V>
void describe(const Sample<V>& sample, Example& example, Backpropagation::Input& input) {
  const Board<V>& board = sample.board;
  const auto accumulator = expert::Accumulator<V>::of(board);
  example.terms.clear();
  expert::Features<V>::each(board, accumulator, [&](int place, int times) {
    example.terms.push_back({place, static_cast<float>(times)});
  });
  example.sharpness = expert::Features<V>::sharpness_of(accumulator);
  example.fullness = static_cast<float>(expert::fullness(accumulator)) / (2 * V.men);
  example.points = sample.points;

  input.pieces.clear();
  for (const int index : Each(board.own | board.enemy)) {
    input.pieces.push_back(expert::piece_on(board, index));
  }
  input.mover = board.turn;
  input.stage = expert::stage_of(accumulator);
}

/// Moves `learnt` toward foretelling the samples' points, in one pass with ever shorter steps. The
/// terms and the network learn together, so that each takes on what the other cannot express.
template <const Variant& V>
void fit(Learnt<V>& learnt, std::vector<Sample<V>> samples, Narrow seed) {
  Prng prng(seed);
  Regression regression(learnt.terms, expert::Accumulator<V>::windows);
  const auto network = std::make_unique<Backpropagation>(learnt.network);
  Example example;
  Backpropagation::Input input;
  for (std::size_t at = 0; at < samples.size(); ++at) {
    const std::size_t left = samples.size() - at;
    std::swap(samples[at], samples[at + prng.below(left)]);
    describe(samples[at], example, input);
    const float pace = static_cast<float>(left) / static_cast<float>(samples.size());
    if (learnt.has_network) example.offset = network->forward(input);
    const float gradient = regression.learn(example, pace);
    if (learnt.has_network) network->backward(input, gradient, pace);
  }
  learnt.network = network->parameters();
  std::ranges::copy(regression.weights(), learnt.terms.begin());
}

/// The root of the mean squared difference between what `weights` foretell and the points.
template <const Variant& V>
double misfit(expert::Weights weights, std::span<const Sample<V>> samples) {
  double sum = 0;
  for (const auto& [board, points] : samples) {
    const double score = expert::evaluate(weights, board, expert::Accumulator<V>::of(board),
                                          expert::first_layer_of(weights, board));
    sum += std::pow(1 / (1 + std::exp(-score / expert::scores::odds)) - points, 2);
  }
  return std::sqrt(sum / static_cast<double>(samples.size()));
}

}  // namespace crownhead::engine::training
