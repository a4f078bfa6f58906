#pragma once

#include <array>
#include <cstdint>

#include "engine/position.hpp"

/// A small neural network of the kind called NNUE: a move changes its first layer by a few vector
/// additions, and the rest is cheap to compute.
///
/// Each side views the board with its own edge at the bottom. The first layer sums the weights of
/// the pieces in each view, and clips the sums to between 0 and 1. The second layer reads the
/// mover's view and then the other's, and is clipped at 0. The output reads both layers, with
/// weights that depend on the stage of the game.
namespace crownhead::engine::expert::network {

constexpr int most_squares = 80;
constexpr int inputs = 4 * most_squares;  ///< For the viewer's man and king, then the other side's.
constexpr int view_size = 128;
constexpr int first_size = 2 * view_size;
constexpr int second_size = 16;
constexpr int stages = 8;

// The parameters are one array. These are the places where each run of them begins.
constexpr int input_weights(int input) {
  return input * view_size;
}
constexpr int first_biases = input_weights(inputs);
constexpr int second_weights(int neuron) {
  return first_biases + view_size + neuron * first_size;
}
constexpr int first_outputs(int stage) {
  return second_weights(second_size) + stage * first_size;
}
constexpr int second_biases(int stage) {
  return first_outputs(stages) + stage * second_size;
}
constexpr int second_outputs(int stage) {
  return second_biases(stages) + stage * second_size;
}
constexpr int size = second_outputs(stages);

/// Parameters are fixed-point numbers. No sum over a layer overflows while they are within ±`most`.
constexpr int one = 1024;
constexpr int most = 4 * one;

using Parameters = std::array<std::int16_t, size>;

/// The input that a piece sets in each side's view.
using PieceInputs = std::array<int, 2>;

/// The first layer before it is clipped.
class FirstLayer {
 public:
  /// Becomes that of an empty board.
  void clear(const Parameters& parameters);

  void add(const Parameters& parameters, PieceInputs piece);
  void remove(const Parameters& parameters, PieceInputs piece);

  /// Becomes `before`, with one piece for another.
  void follow(const Parameters& parameters, const FirstLayer& before, PieceInputs left,
              PieceInputs reached);

  /// What the network adds to the log of the mover's odds, in parts of `one`.
  int output(const Parameters& parameters, Side mover, int stage) const;

  bool operator==(const FirstLayer&) const = default;

 private:
  void set_each(const auto& sum);

  alignas(64) std::array<std::array<std::int16_t, view_size>, 2> views_{};
};

}  // namespace crownhead::engine::expert::network
