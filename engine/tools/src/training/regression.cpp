#include "training/regression.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "expert/accumulator.hpp"

namespace crownhead::engine::training {
namespace {

using expert::patterns;
using expert::Weight;

constexpr int row_patterns = 3 * 3;
constexpr int pair_patterns = row_patterns * row_patterns;
constexpr int row_pairs = expert::window_rows - 1;

constexpr float weight_step = 0.0125F;

/// Keeps the first steps of a rare weight short, so that a few games cannot make it large.
constexpr float caution = 1;

constexpr float sharpness_step = 0.025F;
constexpr float least_sharpness = 0.05F;

}  // namespace

Regression::Regression(std::span<const Weight> start, int windows)
    : pattern_weights_(windows * patterns),
      all_weights_(static_cast<int>(start.size())),
      unknowns_(all_weights_ + windows * row_pairs * pair_patterns) {
  for (int place = 0; place < all_weights_; ++place) {
    unknowns_[place].early = static_cast<float>(start[place].early) / Weight::one;
    unknowns_[place].late = static_cast<float>(start[place].late) / Weight::one;
  }
}

void Regression::each_part(int place, const auto& visit) const {
  visit(place);
  if (place >= pattern_weights_) return;
  const int shared = all_weights_ + place / patterns * row_pairs * pair_patterns;
  int rows = place % patterns;
  for (int pair = 0; pair < row_pairs; ++pair, rows /= row_patterns) {
    visit(shared + pair * pair_patterns + rows % pair_patterns);
  }
}

float Regression::learn(const Example& example, float pace) {
  parts_.clear();
  float early = 0;
  float late = 0;
  for (const Example::Term& term : example.terms) {
    each_part(term.place, [&](int part) {
      parts_.push_back({part, term.times});
      early += term.times * unknowns_[part].early;
      late += term.times * unknowns_[part].late;
    });
  }
  const float sum = early * example.fullness + late * (1 - example.fullness) + example.offset;
  Unknown& stretch = unknowns_[example.sharpness];
  const float sharpness = 1 + stretch.early;
  const float error = 1 / (1 + std::exp(-sum * sharpness)) - example.points;

  const auto descend = [&](Unknown& unknown, float gradient) {
    unknown.moved += gradient * gradient;
    return pace * gradient / std::sqrt(caution + unknown.moved);
  };
  for (const Example::Term& part : parts_) {
    Unknown& unknown = unknowns_[part.place];
    const float change = weight_step * descend(unknown, error * sharpness * part.times);
    unknown.early -= change * example.fullness;
    unknown.late -= change * (1 - example.fullness);
  }
  stretch.early -= sharpness_step * descend(stretch, error * sum);
  stretch.early = std::max(stretch.early, least_sharpness - 1);
  return error * sharpness;
}

std::vector<Weight> Regression::weights() const {
  const auto rounded = [](float value) {
    return static_cast<std::int16_t>(
        std::clamp<long>(std::lround(value * Weight::one), INT16_MIN, INT16_MAX));
  };
  std::vector<Weight> weights;
  weights.reserve(all_weights_);
  for (int place = 0; place < all_weights_; ++place) {
    Unknown whole;
    each_part(place, [&](int part) {
      whole.early += unknowns_[part].early;
      whole.late += unknowns_[part].late;
    });
    weights.push_back({rounded(whole.early), rounded(whole.late)});
  }
  return weights;
}

}  // namespace crownhead::engine::training
