#include "hub/search_limits.hpp"

#include <algorithm>

namespace crownhead::tools {
namespace {

/// Exact as a double, and more than any search could spend.
constexpr double most_nodes = 1e15;
constexpr double most_depth = 1000;

/// The seconds for this move, out of those on the clock. The increment comes before the move.
double share_of(double left, std::optional<double> moves_to_go, double increment) {
  constexpr double moves_expected = 25;
  constexpr double reserve = 0.05;
  const double moves = moves_to_go > 0 ? std::min(*moves_to_go, moves_expected) : moves_expected;
  const double safe = 0.9 * (left + increment) - reserve;
  return std::min(left / moves + increment, safe);
}

}  // namespace

void SearchLimits::add(const Message& level) {
  if (level.find("infinite")) *this = {};
  if (const std::optional<double> plies = level.number("depth")) {
    depth = static_cast<int>(std::clamp(*plies, 1.0, most_depth));
  }
  if (const std::optional<double> count = level.number("nodes")) {
    nodes = static_cast<std::uint64_t>(std::clamp(*count, 1.0, most_nodes));
  }
  if (const std::optional<double> left = level.number("time")) {
    time.emplace(share_of(*left, level.number("moves"), level.number("inc").value_or(0)));
  }
  if (const std::optional<double> seconds = level.number("move-time")) time.emplace(*seconds);
}

}  // namespace crownhead::tools
