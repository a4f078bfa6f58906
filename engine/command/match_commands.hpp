#pragma once

#include <optional>
#include <ostream>
#include <string>

#include "commands.hpp"
#include "tools/match.hpp"

/// The commands that bring our engine together with others.
namespace crownhead::command {

struct MatchOptions {
  tools::MatchPlan plan;  ///< As far as the flags give it directly.
  int time_ms = 100;
  std::optional<int> second_time_ms;
  std::optional<std::uint64_t> nodes;
  std::optional<std::uint64_t> second_nodes;
  int patience_ms = 10'000;
  bool adjudicate = false;
  tools::Adjudication adjudication;
  std::string pdn;
};

/// Returns whether no game was forfeited.
bool print_match(const Options& options, const MatchOptions& match, std::ostream& out,
                 std::ostream& notes);

struct HubOptions {
  Options common{.variant = "international", .level = "expert"};
  std::string tables;
};

void run_hub(const HubOptions& options, std::istream& in, std::ostream& out);

}  // namespace crownhead::command
