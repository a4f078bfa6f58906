#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <limits>

#include "ballot_command.hpp"
#include "commands.hpp"
#include "expert_commands.hpp"
#include "match_commands.hpp"

namespace {

using namespace crownhead::command;
using crownhead::engine::TrainingPlan;

/// Far past any count that could finish, and well within the stack.
constexpr int deepest_perft = 100;

constexpr int most_puzzles = 10'000;

int fail(std::string cause) {
  std::ranges::replace_if(cause, [](unsigned char c) { return c < ' '; }, ' ');
  std::cerr << "crownhead-engine: " << cause << '\n';
  return 1;
}

void add_variant_option(CLI::App& command, Options& options) {
  command.add_option("--variant", options.variant,
                     "One of " + variant_names() + " (default: english)");
}

CLI::App* add_position_command(CLI::App& app, Options& options, const std::string& name,
                               const std::string& description) {
  CLI::App* command = app.add_subcommand(name, description);
  add_variant_option(*command, options);
  command->add_option("--fen", options.fen,
                      "The position, such as W:W21,K30:B1,2 (default: the start)");
  return command;
}

const CLI::App* add_match_command(CLI::App& app, Options& options, MatchOptions& match) {
  const CLI::Range milliseconds(1, 86'400'000);
  const CLI::Range nodes(std::uint64_t{1}, std::uint64_t{1} << 48);
  CLI::App* command = app.add_subcommand("match", "Play two levels or Hub engines, and rate them");
  const auto add = [&](const char* name, auto& value, const char* help, const CLI::Range& range) {
    return command->add_option(name, value, help)->check(range)->capture_default_str();
  };
  auto& plan = match.plan;
  const std::string player = "One of " + level_names() + ", or a command that starts a Hub engine";
  command->add_option("first", plan.entrants[0].name, player)->required();
  command->add_option("second", plan.entrants[1].name, "Its opponent, likewise")->required();
  add_variant_option(*command, options);
  add("--games", plan.games, "How many, an even number", {2, 100'000});
  CLI::Option* time = add("--time-ms", match.time_ms, "For each move", milliseconds);
  add("--nodes", match.nodes, "For each move, in place of a time", nodes)->excludes(time);
  time = add("--second-time-ms", match.second_time_ms, "If the second's differs", milliseconds);
  add("--second-nodes", match.second_nodes, "If the second's differ", nodes)->excludes(time);
  add("--opening-plies", plan.opening_plies, "How many random moves open a game", {0, 40});
  command->add_option("--seed", plan.seed, "Picks the openings")->capture_default_str();
  add("--concurrency", plan.concurrency, "How many games to play at once", {1, 256});
  add("--patience-ms", match.patience_ms, "How late an engine may answer", milliseconds);
  command->add_option("--tables", plan.tables, "Give expert ending tables, kept in this folder");
  command->add_option("--pdn", match.pdn, "Add the games to this file");

  CLI::Option* adjudicate =
      command->add_flag("--adjudicate", match.adjudicate, "End a game when both sides agree");
  auto& rules = match.adjudication;
  add("--win-score", rules.win_score, "The lead that wins", {1, 10'000})->needs(adjudicate);
  add("--draw-score", rules.draw_score, "The most that is level", {0, 100})->needs(adjudicate);
  add("--draw-from", rules.draw_from, "The move from which it is", {1, 1000})->needs(adjudicate);
  return command;
}

const CLI::App* add_hub_command(CLI::App& app, HubOptions& hub) {
  CLI::App* command = app.add_subcommand("hub", "Be an engine that speaks the Hub protocol");
  command->add_option("--variant", hub.common.variant,
                      "One of " + variant_names() + " (default: international)");
  command->add_option("--level", hub.common.level,
                      "One of " + level_names() + " (default: expert)");
  command->add_option("--tables", hub.tables, "Use ending tables, kept in this folder");
  return command;
}

const CLI::App* add_bench_command(CLI::App& app, Options& options, int& depth) {
  CLI::App* command = app.add_subcommand("bench", "Print Expert's speed, and how much it searches");
  command->add_option("--variant", options.variant,
                      "One of " + variant_names() + " (default: each in turn)");
  command->add_option("--depth", depth, "Of each search")
      ->check(CLI::Range(1, 40))
      ->capture_default_str();
  return command;
}

const CLI::App* add_train_command(CLI::App& app, Options& options, TrainingPlan& train) {
  CLI::App* command = app.add_subcommand("train", "Learn Expert's weights from self-play");
  add_variant_option(*command, options);
  command->add_option("--folder", train.folder, "For the weights, and the work to resume from")
      ->required();
  command->add_option("--rounds", train.rounds, "How many, each a quarter longer than the last")
      ->check(CLI::Range(1, 40))
      ->capture_default_str();
  command->add_option("--from", train.start, "Weights to go on from (default: material alone)")
      ->check(CLI::ExistingFile);
  command->add_flag("--network", train.adds_network, "Add a network, if the weights have none");
  command->add_option("--games", train.games, "In the first round")
      ->check(CLI::Range(1, 1'000'000))
      ->capture_default_str();
  command->add_option("--nodes", train.nodes, "For each move")
      ->check(CLI::Range(1, 1'000'000))
      ->capture_default_str();
  command->add_option("--seed", options.seed, "The same seed gives the same weights (default: 1)");
  command->add_option("--threads", train.threads, "How many play at once")
      ->check(CLI::Range(1, 256))
      ->capture_default_str();
  return command;
}

int run(int argc, char** argv) {
  CLI::App app("The rules of checkers, and Crownhead's computer players.", "crownhead-engine");
  app.set_version_flag("--version", "crownhead-engine " CROWNHEAD_VERSION);
  app.require_subcommand(0, 1);
  Options options;

  const CLI::App* moves = add_position_command(app, options, "moves", "List every legal route");

  CLI::App* perft =
      add_position_command(app, options, "perft", "Count the lines of play of a given length");
  perft->add_option("--depth", options.depth, "Their length in plies")
      ->required()
      ->check(CLI::Range(0, deepest_perft));
  perft->add_flag("--routes", options.by_route, "Count each route, not each outcome");

  CLI::App* best =
      add_position_command(app, options, "best", "Print the computer's move and its score");
  best->add_option("--level", options.level, "One of " + level_names() + " (default: hard)");
  best->add_option("--time-ms", options.time_ms,
                   "Stop searching after this long (default: a second for expert, else never)")
      ->check(CLI::Range(0, std::numeric_limits<int>::max()));
  best->add_option("--seed", options.seed, "Picks among equally good moves (default: at random)");
  best->add_option("--tables", options.tables, "Give expert ending tables, kept in this folder");

  CLI::App* replay = app.add_subcommand("replay", "Print where each game of a PDN file ends");
  replay->add_option("file", options.file, "The file, or - for standard input")->required();
  replay->add_option("--variant", options.variant,
                     "For games that name none (default: the first in which the moves are legal)");

  CLI::App* puzzles = app.add_subcommand("puzzles", "Mine puzzles from self-play, as JSON");
  add_variant_option(*puzzles, options);
  puzzles->add_option("--count", options.count, "How many")
      ->required()
      ->check(CLI::Range(1, most_puzzles));
  puzzles->add_option("--seed", options.seed, "The same seed gives the same puzzles (default: 1)");
  puzzles->add_option("--keep", options.keep, "Begin with this file's puzzles, if they are sound");

  CLI::App* ballot = app.add_subcommand("ballot", "List the three-ply openings that are sound");
  add_variant_option(*ballot, options);

  MatchOptions match_options;
  const CLI::App* match = add_match_command(app, options, match_options);
  HubOptions hub_options;
  const CLI::App* hub = add_hub_command(app, hub_options);
  int bench_depth = 10;
  const CLI::App* bench = add_bench_command(app, options, bench_depth);
  TrainingPlan train_options{.rounds = 16};
  const CLI::App* train = add_train_command(app, options, train_options);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  }

  bool faultless = true;
  if (*moves) {
    print_moves(options, std::cout);
  } else if (*perft) {
    print_perft(options, std::cout);
  } else if (*best) {
    print_best(options, std::cout, std::cerr);
  } else if (*puzzles) {
    print_puzzles(options, std::cout, std::cerr);
  } else if (*ballot) {
    print_ballot(options, std::cout, std::cerr);
  } else if (*replay) {
    faultless = print_replay(options, std::cout);
  } else if (*match) {
    faultless = print_match(options, match_options, std::cout, std::cerr);
  } else if (*hub) {
    run_hub(hub_options, std::cin, std::cout);
  } else if (*bench) {
    print_bench(options, bench_depth, std::cout);
  } else if (*train) {
    run_training(options, train_options, std::cout, std::cerr);
  } else {
    return fail("Name a command. --help lists them.");
  }
  if (!std::cout.flush()) return fail("The output could not be written.");
  return faultless ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}
