#pragma once

#include <optional>

#include "engine/computer.hpp"
#include "engine/expert.hpp"

namespace crownhead::tools {

/// Any of our levels, asked as Expert is. The others heed only the seed and the signal
/// to stop.
class Searcher {
 public:
  engine::SearchResult think(engine::Level level, const engine::Game& game,
                             const engine::SearchOptions& options);
  void forget();

 private:
  std::optional<engine::Expert> expert_;
};

}  // namespace crownhead::tools
