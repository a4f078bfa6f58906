#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "hub/message.hpp"

namespace crownhead::tools {

/// What one search may spend. It ends at the first limit that it meets.
struct SearchLimits {
  std::optional<std::chrono::duration<double>> time;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;

  /// Adds the limits of a `level` message. Throws HubError.
  void add(const Message& level);
};

}  // namespace crownhead::tools
