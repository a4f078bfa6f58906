#pragma once

#include <array>
#include <vector>

#include "expert/network.hpp"
#include "training/sample.hpp"

namespace crownhead::engine::training {

/// Fits the network, in floating point, by the AdamW form of stochastic gradient descent.
class Backpropagation {
 public:
  /// A board as the network sees it.
  struct Input {
    std::vector<expert::network::PieceInputs> pieces;
    Side mover = Side::white;
    int stage = 0;
  };

  /// Small random parameters to begin with, under which the output is 0.
  static expert::network::Parameters untrained(Narrow seed);

  explicit Backpropagation(const expert::network::Parameters& start);

  /// The network's output.
  float forward(const Input& input);

  /// Learns from the `input` of the last forward(), given the loss's `gradient` by that output. A
  /// full batch of these makes a step, `pace` times the usual length.
  void backward(const Input& input, float gradient, float pace);

  expert::network::Parameters parameters() const;

 private:
  using PerParameter = std::array<float, expert::network::size>;

  void step(float pace);

  alignas(64) PerParameter parameters_{};
  PerParameter gradients_{};  ///< Summed over the batch so far.
  PerParameter means_{};      ///< Running means of the batches' gradients,
  PerParameter squares_{};    ///< and of their squares.
  std::array<float, expert::network::first_size> first_{};
  std::array<float, expert::network::second_size> second_{};
  int in_batch_ = 0;
  float unseen_ = 1;  ///< How much of `squares_` is still its starting value.
};

}  // namespace crownhead::engine::training
