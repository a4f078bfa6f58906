#pragma once

#include <filesystem>
#include <string>

#include "report.hpp"
#include "server.hpp"

/// Each starts its subject afresh if that is a command, and throws if the server does wrong.
namespace crownhead::load {

struct Plan {
  std::size_t games = 1000;
  /// If that is fewer than two for each game, players sit in several games at once.
  std::size_t most_connections = SIZE_MAX;
  /// Between the moves of one game. Zero is flat out.
  Span interval{};
  Span warm_up = std::chrono::seconds{2};
  Span measured = std::chrono::seconds{5};
  std::size_t computer_games = 0;
  std::string level = "expert";
  std::size_t watchers = 2000;
  std::filesystem::path folder;
};

/// CPU time and latency of the moves of many games.
Report play(const Subject& subject, const Plan& plan);

/// Memory for each connection that sits in a game and does nothing.
Report idle(const Subject& subject, const Plan& plan);

/// Latency in a game that is watched, and in others, for `plan.measured` or to that game's end.
Report watch(const Subject& subject, const Plan& plan);

/// The time until every player is back in their game after the server is stopped and started.
Report restart(const Subject& subject, const Plan& plan);

/// Start-up, opening, listing and moving with `plan.games` finished games in the store.
Report stored(const Subject& subject, const Plan& plan);

}  // namespace crownhead::load
