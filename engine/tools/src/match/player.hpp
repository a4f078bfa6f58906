#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>

#include "engine/computer.hpp"
#include "engine/ending_tables.hpp"
#include "tools/match.hpp"

namespace crownhead::tools {

/// What loses a player the game without play. The message reads on from the player's name.
class Forfeit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Answer {
  engine::Move move;         ///< A legal one.
  std::optional<int> score;  ///< The mover's, with a man at 100.
};

/// An entrant at one board.
class Player {
 public:
  virtual ~Player() = default;

  /// Gets ready for a new game, off the clock. Throws Forfeit.
  virtual void begin(std::uint64_t seed) = 0;

  /// Throws Forfeit.
  virtual Answer answer(const engine::Game& game) = 0;
};

std::unique_ptr<Player> own_player(engine::Level level, const Entrant& entrant,
                                   const engine::EndingTables* tables);

/// Starts the entrant's command, and throws if that gives no engine for the plan's variant.
std::unique_ptr<Player> outside_player(const Entrant& entrant, const MatchPlan& plan);

}  // namespace crownhead::tools
