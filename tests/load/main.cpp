// load-benchmark SCENARIO [OPTION...]
// Plays real games against Crownhead and its peers, and prints a line of JSON for each server.
#include <sys/resource.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>

#include "scenarios.hpp"

namespace crownhead::load {
namespace {

/// Servers that are started here inherit the limit.
void allow_all_descriptors() {
  rlimit limit{};
  checked(getrlimit(RLIMIT_NOFILE, &limit), "reading the limit on descriptors");
  limit.rlim_cur = limit.rlim_max;
  checked(setrlimit(RLIMIT_NOFILE, &limit), "raising the limit on descriptors");
}

void add_seconds(CLI::App& command, const std::string& name, Span& span, const std::string& help) {
  using Seconds = std::chrono::duration<double>;
  const auto set = [&span](double given) { span = std::chrono::round<Span>(Seconds{given}); };
  command.add_option_function<double>(name, set, help)
      ->check(CLI::Range(0.0, 3600.0))
      ->type_name("SECONDS")
      ->default_str(fmt::format("{}", Seconds{span}.count()));
}

int run(int argc, char** argv) {
  const auto beside = std::filesystem::read_symlink("/proc/self/exe").replace_filename("crownhead");
  std::vector<Subject> subjects{{Kind::crownhead, fmt::format("'{}'", beside.string())}};
  Plan plan;
  Report (*chosen)(const Subject&, const Plan&) = nullptr;

  CLI::App program{"Plays real games against a server, and prints what they cost."};
  program.require_subcommand(1);
  program.option_defaults()->always_capture_default();
  program.footer(
      "A SERVER is a command that prints its http:// address, or the address of one that is\n"
      "running: HOST:PORT[@PID], with commas between the nodes of a cluster.");
  const auto scenario = [&](const char* name, auto function, const char* help) {
    CLI::App* command = program.add_subcommand(name, help);
    command->callback([&chosen, function] { chosen = function; });
    command->add_option("--crownhead", subjects.front().where, "Its program, or its nodes")
        ->type_name("SERVER");
    return command;
  };
  CLI::App* playing = scenario("play", play, "CPU time and latency of many games' moves");
  CLI::App* idling = scenario("idle", idle, "Memory for each seated connection");
  CLI::App* watching = scenario("watch", watch, "Latency in one game with a crowd of watchers");
  CLI::App* restarting = scenario("restart", restart, "The time until all are back in their games");
  CLI::App* storing = scenario("stored", stored, "Start-up and requests among many stored games");

  for (CLI::App* command : {playing, idling}) {
    for (const auto& [name, kind] : {std::pair{"--relay", Kind::relay},  //
                                     std::pair{"--colyseus", Kind::colyseus}}) {
      const auto add = [&subjects, peer = kind](const std::string& where) {
        subjects.push_back({peer, where});
      };
      command->add_option_function<std::string>(name, add, "Also measure this peer")
          ->type_name("SERVER");
    }
  }
  for (CLI::App* command : {playing, idling, restarting, storing}) {
    command->add_option("--games", plan.games, "How many")->check(CLI::Range(1, 100'000'000));
  }
  for (CLI::App* command : {playing, restarting}) {
    add_seconds(*command, "--every", plan.interval, "Between a game's moves; 0 is flat out");
  }
  for (CLI::App* command : {playing, idling, restarting}) {
    add_seconds(*command, "--warm-up", plan.warm_up, "Before measuring");
  }
  for (CLI::App* command : {playing, watching}) {
    add_seconds(*command, "--for", plan.measured, "How long to measure");
  }
  playing->add_option("--computer-games", plan.computer_games, "Played beside the others")
      ->excludes("--relay", "--colyseus");
  playing->add_option("--connections", plan.most_connections, "At most; games then share them")
      ->check(CLI::Range(2, 100'000'000))
      ->default_str("")
      ->excludes("--colyseus");
  playing->add_option("--level", plan.level, "The computer's");
  watching->add_option("--watchers", plan.watchers, "How many");
  storing->add_option("--folder", plan.folder, "Where to keep the games for later runs")
      ->required();
  CLI11_PARSE(program, argc, argv);

  allow_all_descriptors();
  for (const Subject& subject : subjects) {
    std::cout << chosen(subject, plan).line() << '\n' << std::flush;
  }
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace crownhead::load

int main(int argc, char** argv) {
  try {
    return crownhead::load::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "load-benchmark: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
