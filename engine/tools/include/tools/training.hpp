#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include "engine/variant.hpp"

namespace crownhead::engine {

/// How to learn a variant's weights. The folder and the threads have no bearing on the result.
struct TrainingPlan {
  const Variant* variant;
  std::uint64_t seed = 1;
  int rounds = 1;
  /// Gets VARIANT.weights after each round, and a folder of the work so far. Whatever of that is
  /// already there is not done again.
  std::filesystem::path folder;
  int threads = 1;
  /// Weights to go on from. Otherwise, material alone.
  std::optional<std::filesystem::path> start;
  bool adds_network = false;  ///< A start that has one keeps it in any case.
  std::size_t games = 250;    ///< In the first round.
  /// For each move. Many poor games teach a beginner more than a few good.
  std::uint64_t nodes = 250;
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

/// Plays each round with the weights that were fitted to the rounds before it.
/// Throws filesystem_error if the folder cannot be written, and runtime_error if the start is
/// not weights of the variant.
void train(const TrainingPlan& plan,
           const std::function<void(const TrainingProgress&)>& on_progress,
           const std::function<void(const RoundReport&)>& on_round);

}  // namespace crownhead::engine
