#pragma once

#include <string>

#include "tools/match.hpp"

/// A match as text. Each ends with a line break.
namespace crownhead::tools {

std::string write_progress(const MatchPlan& plan, const PlayedGame& played,
                           const Standing& standing);

/// The conditions, and the first entrant's result.
std::string write_report(const MatchPlan& plan, const Standing& standing);

std::string write_pdn(const MatchPlan& plan, const PlayedGame& played);

}  // namespace crownhead::tools
