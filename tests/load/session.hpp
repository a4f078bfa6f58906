#pragma once

#include "counters.hpp"
#include "server.hpp"

namespace crownhead::load {

/// What the players of one run share.
struct Session {
  const Server& server;
  Loop& loop;
  Counters counters;
  /// Boards that are waiting for the server.
  std::size_t busy = 0;
  /// The server has been told to stop, so a lost connection is no fault.
  bool closing = false;
  std::size_t connections = 0;
};

}  // namespace crownhead::load
