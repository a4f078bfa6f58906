#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>

#include "engine/variant.hpp"

namespace crownhead::engine {

/// How to learn a variant's weights. The variant, the seed and the rounds decide the result.
struct TrainingPlan {
  const Variant* variant;
  std::uint64_t seed = 1;
  int rounds = 1;
  /// Gets VARIANT.weights after each round, and a folder of the work so far. Whatever of that is
  /// already there is not done again.
  std::filesystem::path folder;
  int threads = 1;
};

struct TrainingProgress {
  int round;           ///< From 1.
  std::size_t played;  ///< Of this round's games.
  std::size_t games;
};

struct RoundReport {
  int round;
  std::size_t samples;     ///< That the new weights are fitted to.
  double misfit;           ///< Of the old weights on this round's games, which they have not seen.
  std::uint64_t checksum;  ///< A hash of the new weights.
};

/// How many rounds the weights that are built in have had, from seed 1.
int shipped_rounds(const Variant& variant);

/// Plays each round with the weights that were fitted to the rounds before it.
/// Throws filesystem_error if the folder cannot be written.
void train(const TrainingPlan& plan,
           const std::function<void(const TrainingProgress&)>& on_progress,
           const std::function<void(const RoundReport&)>& on_round);

}  // namespace crownhead::engine
