#pragma once

#include <cstdint>
#include <optional>

#include "engine/computer.hpp"
#include "engine/game.hpp"
#include "ports/done.hpp"
#include "protocol/vocabulary.hpp"

namespace crownhead::ports {

enum class SearchId : std::uint64_t {};

struct Search {
  engine::Game game;
  engine::Level level;
  std::uint64_t seed;
  std::optional<Duration> time_left;  ///< On the computer's clock, if that is running.
};

/// Finds the computer's moves, away from the lobby's thread and each within a deadline.
class Searcher {
 public:
  virtual ~Searcher() = default;

  /// Nothing if too many searches are waiting already.
  virtual std::optional<SearchId> start(Search search, Done<engine::Move> done) = 0;

  /// Stops a search. Its `done` is not called after this.
  virtual void cancel(SearchId search) = 0;
};

}  // namespace crownhead::ports
