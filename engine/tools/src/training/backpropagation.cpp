#include "training/backpropagation.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "rules/instructions.hpp"

namespace crownhead::engine::training {

using namespace expert::network;

namespace {

constexpr int batch_size = 512;
constexpr float learning_rate = 0.0012F;
constexpr float weight_decay = 0.02F;
constexpr float mean_memory = 0.9F;
constexpr float square_memory = 0.999F;

/// Added to each gradient, since a running mean that fades to a denormal number is very slow.
constexpr float faint = 1e-12F;

template <int count>
void add_times(float* sums, float times, const float* numbers) {
#pragma omp simd
  for (int at = 0; at < count; ++at) sums[at] += times * numbers[at];
}

/// Sums in a fixed order, so that vectors of any width give the same result.
template <int count>
float dot(const float* one, const float* another) {
  constexpr int lanes = 16;
  std::array<float, lanes> sums{};
  for (int start = 0; start < count; start += lanes) {
#pragma omp simd
    for (int at = 0; at < lanes; ++at) sums[at] += one[start + at] * another[start + at];
  }
  for (int half = lanes / 2; half > 0; half /= 2) {
    for (int at = 0; at < half; ++at) sums[at] += sums[half + at];
  }
  return sums[0];
}

/// Where the view of `viewer` begins in the first layer.
int view_of(int viewer, Side mover) {
  return viewer == static_cast<int>(mover) ? 0 : view_size;
}

}  // namespace

Parameters Backpropagation::untrained(Narrow seed) {
  Prng prng(seed);
  Parameters start{};
  const auto scatter = [&](int from, int to, int spread) {
    for (int at = from; at < to; ++at) {
      start[at] = static_cast<std::int16_t>(static_cast<int>(prng.below(2 * spread + 1)) - spread);
    }
  };
  scatter(input_weights(0), input_weights(inputs), one / 7);
  scatter(second_weights(0), second_weights(second_size), one / 9);
  // A neuron that starts clipped learns nothing.
  std::fill_n(&start[first_biases], view_size, one / 3);
  std::fill_n(&start[second_biases(0)], stages * second_size, one / 5);
  return start;
}

Backpropagation::Backpropagation(const Parameters& start) {
  std::ranges::transform(start, parameters_.begin(), [](std::int16_t parameter) {
    return static_cast<float>(parameter) / one;
  });
}

float Backpropagation::forward(const Input& input) {
  return at_full_speed([&] {
    for (int viewer = 0; viewer < 2; ++viewer) {
      alignas(64) std::array<float, view_size> view;
      std::copy_n(&parameters_[first_biases], view_size, view.begin());
      for (const PieceInputs& piece : input.pieces) {
        add_times<view_size>(view.data(), 1, &parameters_[input_weights(piece[viewer])]);
      }
      std::ranges::transform(view, &first_[view_of(viewer, input.mover)],
                             [](float sum) { return std::min(std::max(sum, 0.F), 1.F); });
    }
    for (int neuron = 0; neuron < second_size; ++neuron) {
      const float sum = dot<first_size>(first_.data(), &parameters_[second_weights(neuron)]);
      second_[neuron] = std::max(sum + parameters_[second_biases(input.stage) + neuron], 0.F);
    }
    return dot<first_size>(first_.data(), &parameters_[first_outputs(input.stage)]) +
           dot<second_size>(second_.data(), &parameters_[second_outputs(input.stage)]);
  });
}

void Backpropagation::backward(const Input& input, float gradient, float pace) {
  at_full_speed([&] {
    alignas(64) std::array<float, first_size> by_first{};
    const auto pass_back = [&](int weights, float by_sum) {
      add_times<first_size>(&gradients_[weights], by_sum, first_.data());
      add_times<first_size>(by_first.data(), by_sum, &parameters_[weights]);
    };
    pass_back(first_outputs(input.stage), gradient);
    for (int neuron = 0; neuron < second_size; ++neuron) {
      if (second_[neuron] == 0) continue;
      const float by_sum = gradient * parameters_[second_outputs(input.stage) + neuron];
      gradients_[second_outputs(input.stage) + neuron] += gradient * second_[neuron];
      gradients_[second_biases(input.stage) + neuron] += by_sum;
      pass_back(second_weights(neuron), by_sum);
    }
    for (int at = 0; at < first_size; ++at) {
      by_first[at] = first_[at] > 0 && first_[at] < 1 ? by_first[at] : 0;
    }
    for (int viewer = 0; viewer < 2; ++viewer) {
      const float* by_view = &by_first[view_of(viewer, input.mover)];
      add_times<view_size>(&gradients_[first_biases], 1, by_view);
      for (const PieceInputs& piece : input.pieces) {
        add_times<view_size>(&gradients_[input_weights(piece[viewer])], 1, by_view);
      }
    }
    if (++in_batch_ == batch_size) step(pace);
  });
}

void Backpropagation::step(float pace) {
  constexpr float largest = static_cast<float>(most) / one;
  in_batch_ = 0;
  unseen_ *= square_memory;
  const float length = pace * learning_rate * std::sqrt(1 - unseen_);
  const float kept = 1 - pace * learning_rate * weight_decay;
  for (int at = 0; at < size; ++at) {
    const float gradient = gradients_[at] + faint;
    gradients_[at] = 0;
    means_[at] += (1 - mean_memory) * (gradient - means_[at]);
    squares_[at] += (1 - square_memory) * (gradient * gradient - squares_[at]);
    const float moved =
        kept * parameters_[at] - length * means_[at] / (std::sqrt(squares_[at]) + 1e-4F);
    parameters_[at] = std::min(std::max(moved, -largest), largest);
  }
}

Parameters Backpropagation::parameters() const {
  Parameters rounded;
  std::ranges::transform(parameters_, rounded.begin(), [](float parameter) {
    return static_cast<std::int16_t>(std::lround(parameter * one));
  });
  return rounded;
}

}  // namespace crownhead::engine::training
