#pragma once

#include <string>
#include <vector>

#include "engine/pdn_reader.hpp"
#include "games.hpp"

namespace crownhead::engine::testing {

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

inline std::vector<PdnGame> read_games(std::string_view file, const Variant* assumed = nullptr) {
  std::vector<PdnGame> games;
  read_pdn(file, assumed, [&](PdnGame game) { games.push_back(std::move(game)); });
  return games;
}

/// Each game's variant and whole routes, or its error, with ` | ` between games.
inline std::string summary(std::string_view file, const Variant* assumed = nullptr) {
  std::string text;
  for (const PdnGame& record : read_games(file, assumed)) {
    text.append(text.empty() ? "" : " | ").append(record.error);
    if (!record.game) continue;
    text += record.game->variant().id;
    for (const Move& move : record.game->played())
      text.append(" ").append(write_move(record.game->variant(), move));
  }
  return text;
}

}  // namespace crownhead::engine::testing
