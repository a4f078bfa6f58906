#pragma once

#include <functional>

#include "engine/computer.hpp"

namespace crownhead::ports {

/// Work that is too slow for the lobby's thread, and less urgent than a move of the computer's.
/// Each kind has its own queue, so that none waits for another.
enum class Chore { position, hint, file, review };

class Background {
 public:
  /// Runs a task on the lobby's thread.
  using Post = std::function<void(std::function<void()>)>;

  /// It runs on another thread, so it may touch the lobby only in what it posts.
  using Work = std::function<void(const engine::ShouldStop&, const Post&)>;

  virtual ~Background() = default;

  /// False if too many chores of this kind are waiting already.
  virtual bool start(Chore chore, Work work) = 0;
};

}  // namespace crownhead::ports
