#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "room/types.hpp"

namespace crownhead::store {

/// Several players as one stored value.
inline std::string as_lines(const std::vector<PlayerId>& players) {
  std::string lines;
  for (const PlayerId& player : players) lines += player + '\n';
  return lines;
}

inline std::vector<PlayerId> from_lines(const std::string& text) {
  std::vector<PlayerId> players;
  std::istringstream lines{text};
  for (PlayerId player; std::getline(lines, player);) players.push_back(player);
  return players;
}

}  // namespace crownhead::store
