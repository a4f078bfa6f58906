#pragma once

#include <ostream>

#include "commands.hpp"
#include "tools/training.hpp"

/// The commands that measure and train Expert. Each throws on bad input, as in commands.hpp.
namespace crownhead::command {

void print_bench(const Options& options, int depth, std::ostream& out);
/// `options` give the plan its variant and seed.
void run_training(const Options& options, engine::TrainingPlan plan, std::ostream& out,
                  std::ostream& notes);

}  // namespace crownhead::command
