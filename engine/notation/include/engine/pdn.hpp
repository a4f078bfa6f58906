#pragma once

#include <optional>
#include <string>

#include "engine/game.hpp"

namespace crownhead::engine {

/// What a record says about a game besides its moves. Any text may be empty.
struct PdnTags {
  std::string event;
  std::string site;
  std::string date;  ///< `YYYY.MM.DD`
  std::string white;
  std::string black;
  std::optional<Side> winner;
  bool drawn = false;  ///< With no winner and no draw, the game is unfinished.
  std::string termination;
};

/// The game as PDN 3.0.
std::string write_pdn(const Game& game, const PdnTags& tags);

}  // namespace crownhead::engine
