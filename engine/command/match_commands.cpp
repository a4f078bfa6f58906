#include "match_commands.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "tools/hub.hpp"
#include "tools/report.hpp"

namespace crownhead::command {
namespace {

tools::MatchPlan plan_of(const Options& options, const MatchOptions& match) {
  using std::chrono::milliseconds;
  tools::MatchPlan plan = match.plan;
  plan.variant = &variant_of(options);
  plan.patience = milliseconds(match.patience_ms);
  if (match.adjudicate) plan.adjudication = match.adjudication;

  auto& [first, second] = plan.entrants;
  first.move_time = milliseconds(match.time_ms);
  first.nodes = match.nodes;
  second.move_time = milliseconds(match.second_time_ms.value_or(match.time_ms));
  second.nodes = match.second_nodes || match.second_time_ms ? match.second_nodes : match.nodes;
  return plan;
}

}  // namespace

bool print_match(const Options& options, const MatchOptions& match, std::ostream& out,
                 std::ostream& notes) {
  const tools::MatchPlan plan = plan_of(options, match);
  std::ofstream pdn;
  const auto check_pdn = [&] {
    if (!pdn) throw std::system_error(errno, std::generic_category(), "Cannot write " + match.pdn);
  };
  if (!match.pdn.empty()) pdn.open(match.pdn, std::ios::app);
  check_pdn();

  const tools::Standing result =
      tools::play_match(plan, [&](const tools::PlayedGame& played, const tools::Standing& so_far) {
        notes << write_progress(plan, played, so_far);
        if (pdn.is_open()) pdn << write_pdn(plan, played) << '\n' << std::flush;
        check_pdn();
      });
  out << write_report(plan, result);
  return result.faults.empty();
}

void run_hub(const HubOptions& options, std::istream& in, std::ostream& out) {
  tools::speak_hub({&variant_of(options.common), level_of(options.common), options.tables}, in,
                   out);
}

}  // namespace crownhead::command
