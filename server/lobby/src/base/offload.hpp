#pragma once

#include <functional>
#include <string>

#include "base/connection.hpp"

namespace crownhead::lobby {

/// What is left to do for a request on the lobby's thread.
using Finish = std::function<void(const Reply&)>;

/// Serves a request that changes nothing by a task, whose priority, sizes and time limit are those
/// of `task`. The task ends with the connection. Advice passes a detached reply, so that the
/// connection's next request does not wait.
void offload(const World& world, const Reply& reply, Task task,
             std::function<Finish(const engine::ShouldStop&)> work);

inline Finish answering(std::string message) {
  return [message = std::move(message)](const Reply& reply) { reply.answer(message); };
}

/// Has the engine give up as soon as it asks, which only a composed position makes it do. What is
/// done by then is cheap enough for the lobby's thread.
inline bool at_once() {
  return true;
}

}  // namespace crownhead::lobby
