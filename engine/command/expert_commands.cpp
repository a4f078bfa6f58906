#include "expert_commands.hpp"

#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <iomanip>
#include <system_error>

#include "engine/expert.hpp"

namespace crownhead::command {
namespace {

struct Work {
  std::uint64_t nodes = 0;
  std::chrono::duration<double> time{};
};

/// A game against itself takes Expert through an opening, a middle game and an ending.
Work play_bench_game(const engine::Variant& variant, int depth) {
  constexpr std::size_t most_plies = 120;
  engine::Expert expert;
  engine::Game game(variant, variant.start());
  Work work;
  const auto began = std::chrono::steady_clock::now();
  while (!game.verdict() && game.played().size() < most_plies) {
    engine::SearchResult result = expert.think(game, {.most_depth = depth});
    work.nodes += result.nodes;
    game.play(std::move(result.move));
  }
  work.time = std::chrono::steady_clock::now() - began;
  return work;
}

void print_work(std::string_view name, const Work& work, std::ostream& out) {
  const auto speed =
      static_cast<std::uint64_t>(static_cast<double>(work.nodes) / work.time.count());
  out << std::left << std::setw(14) << name << std::right << std::setw(10) << speed << " nodes/s "
      << std::setw(11) << work.nodes << " nodes\n"
      << std::flush;
}

}  // namespace

void print_bench(const Options& options, int depth, std::ostream& out) {
  Work total;
  for (const engine::Variant* variant : engine::variants()) {
    if (options.variant && variant != &variant_of(options)) continue;
    const Work work = play_bench_game(*variant, depth);
    print_work(variant->id, work, out);
    total.nodes += work.nodes;
    total.time += work.time;
  }
  if (!options.variant) print_work("all", total, out);
}

void run_training(const Options& options, engine::TrainingPlan plan, std::ostream& out,
                  std::ostream& notes) {
  plan.variant = &variant_of(options);
  plan.seed = options.seed.value_or(plan.seed);
  const char line_end = isatty(STDERR_FILENO) != 0 ? '\r' : '\n';
  const auto show_progress = [&](const engine::TrainingProgress& progress) {
    notes << "Round " << progress.round << " of " << plan.rounds << ": " << progress.played
          << " of " << progress.games << " games" << line_end << std::flush;
  };
  const auto show_round = [&](const engine::RoundReport& report) {
    out << "round " << report.round << ": misfit " << std::fixed << std::setprecision(4)
        << report.misfit << ", " << report.samples << " samples, weights " << std::hex
        << report.checksum << std::dec << '\n'
        << std::flush;
  };
  try {
    engine::train(plan, show_progress, show_round);
  } catch (const std::filesystem::filesystem_error& error) {
    throw std::system_error(error.code(), "Cannot write " + error.path1().string());
  }
}

}  // namespace crownhead::command
