#pragma once

#include <functional>

namespace crownhead::ports {

/// How work done elsewhere answers the lobby: exactly once, on the lobby's thread, and never from
/// inside the call that asked for it.
template <class Answer>
using Done = std::function<void(Answer)>;

}  // namespace crownhead::ports
