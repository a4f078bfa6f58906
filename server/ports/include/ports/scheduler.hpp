#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "engine/computer.hpp"
#include "ports/done.hpp"
#include "room/types.hpp"

namespace crownhead::ports {

/// Who is charged for a task. The server's own work has neither an address nor a player.
struct Owner {
  std::string address;
  PlayerId player;
};

enum class Priority {
  live,         ///< A game cannot go on without it.
  interactive,  ///< Someone is waiting for a short answer.
  background,   ///< It may take seconds.
};

/// Work that is too slow for the lobby's thread.
struct Task {
  /// Runs on the lobby's thread.
  using Callback = std::function<void()>;
  using Post = std::function<void(Callback)>;
  using Work = std::function<Callback(const engine::ShouldStop&, const Post&)>;

  Owner owner;
  Priority priority = Priority::background;
  std::size_t bytes = 0;          ///< About how much memory `work` holds while it waits.
  std::size_t working_bytes = 0;  ///< About how much more it takes while it runs.
  /// From being submitted, after which `work` is told to stop and gives what it has.
  std::optional<Duration> time_limit;
  /// Drops the task, whether it waits or runs. None of its callbacks is called after that.
  std::stop_token cancel;

  /// Runs on another thread, and returns what to do with its result. It may post results as it
  /// goes, and touches the lobby in no other way.
  ///
  /// It should ask whether to stop every millisecond or so, with no lock held and outside any
  /// `catch`: there it may be paused, and go on in another thread. It may also be stopped and begun
  /// again, so it must leave its captures as they are. They are destroyed on the lobby's thread.
  /// What it returns once told to stop is dropped, unless that was for its time limit.
  Work work;

  /// Called in place of what `work` returns, if too much is waiting or memory runs out.
  Done<Refusal> refused;
};

inline Refusal server_busy() {
  return {Code::unavailable,
          explain("server-busy", "The server has too much work waiting. Try again shortly.")};
}

/// Runs tasks, and shares the processor fairly among their owners.
class Scheduler {
 public:
  virtual ~Scheduler() = default;

  virtual void submit(Task task) = 0;
};

}  // namespace crownhead::ports
