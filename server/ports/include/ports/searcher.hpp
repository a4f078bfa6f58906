#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "engine/computer.hpp"
#include "engine/game.hpp"
#include "ports/done.hpp"
#include "ports/scheduler.hpp"

namespace crownhead::ports {

struct Search {
  engine::Game game;
  engine::Level level;
  std::uint64_t seed;
  std::optional<Duration> time_left;  ///< On the computer's clock, if that is running.
  Owner owner;                        ///< The computer's opponent.
  std::stop_token cancel;             ///< As a Task's.
};

/// Finds the computer's moves, away from the lobby's thread and each within a deadline.
class Searcher {
 public:
  virtual ~Searcher() = default;

  /// False if too many searches are waiting already. `done` gets no move if the search was refused.
  virtual bool start(Search search, Done<std::optional<engine::Move>> done) = 0;
};

}  // namespace crownhead::ports
