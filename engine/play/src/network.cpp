#include "expert/network.hpp"

#include <algorithm>

#include "rules/instructions.hpp"

// These loops are written for the compiler to turn into vector instructions.
namespace crownhead::engine::expert::network {
namespace {

using Clipped = std::array<std::int16_t, first_size>;

/// The products of `first` with several runs of weights, which share the cost of reading it.
template <int runs>
std::array<int, runs> products(const Clipped& first, const std::int16_t* weights) {
  std::array<int, runs> sums{};
  for (int at = 0; at < first_size; ++at) {
    for (int run = 0; run < runs; ++run) sums[run] += first[at] * weights[run * first_size + at];
  }
  return sums;
}

}  // namespace

void FirstLayer::set_each(const auto& sum) {
  at_full_speed([this, sum] {
    for (int viewer = 0; viewer < 2; ++viewer) {
#pragma omp simd
      for (int at = 0; at < view_size; ++at) {
        views_[viewer][at] = static_cast<std::int16_t>(sum(viewer, at));
      }
    }
  });
}

void FirstLayer::clear(const Parameters& parameters) {
  set_each([&](int /*viewer*/, int at) { return parameters[first_biases + at]; });
}

void FirstLayer::add(const Parameters& parameters, PieceInputs piece) {
  set_each([&, piece](int viewer, int at) {
    return views_[viewer][at] + parameters[input_weights(piece[viewer]) + at];
  });
}

void FirstLayer::remove(const Parameters& parameters, PieceInputs piece) {
  set_each([&, piece](int viewer, int at) {
    return views_[viewer][at] - parameters[input_weights(piece[viewer]) + at];
  });
}

void FirstLayer::follow(const Parameters& parameters, const FirstLayer& before, PieceInputs left,
                        PieceInputs reached) {
  set_each([&, left, reached](int viewer, int at) {
    return before.views_[viewer][at] - parameters[input_weights(left[viewer]) + at] +
           parameters[input_weights(reached[viewer]) + at];
  });
}

int FirstLayer::output(const Parameters& parameters, Side mover, int stage) const {
  return at_full_speed([&] {
    const auto& own = views_[static_cast<int>(mover)];
    const auto& others = views_[static_cast<int>(other(mover))];
    alignas(64) Clipped first;
    for (int at = 0; at < view_size; ++at) {
      first[at] = std::clamp<std::int16_t>(own[at], 0, one);
      first[view_size + at] = std::clamp<std::int16_t>(others[at], 0, one);
    }

    constexpr int together = 8;
    std::int64_t sum = products<1>(first, &parameters[first_outputs(stage)])[0];
    for (int group = 0; group < second_size; group += together) {
      const auto sums = products<together>(first, &parameters[second_weights(group)]);
      for (int at = 0; at < together; ++at) {
        const int bias = parameters[second_biases(stage) + group + at];
        const std::int64_t second = std::max(sums[at] + bias * one, 0) / one;
        sum += second * parameters[second_outputs(stage) + group + at];
      }
    }
    return static_cast<int>(sum / one);
  });
}

}  // namespace crownhead::engine::expert::network
