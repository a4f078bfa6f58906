#pragma once

#include <chrono>
#include <string_view>

#include "protocol/vocabulary.hpp"

namespace crownhead::ports {

/// What an operator would want logged or counted.
class Monitor {
 public:
  using Elapsed = std::chrono::steady_clock::duration;

  virtual ~Monitor() = default;

  virtual void created(const GameId& game, Mode mode) = 0;

  /// From a move's arrival to its having been stored and sent.
  virtual void moved(Elapsed elapsed) = 0;

  /// One player's wait for a Quick match.
  virtual void paired(Elapsed wait) = 0;

  virtual void refused(Code code) = 0;

  /// `cause` may quote the damaged text.
  virtual void unreadable(const GameId& game, std::string_view cause) = 0;

  /// The store has stopped taking writes, or takes them again.
  virtual void writable(bool writable) = 0;
};

}  // namespace crownhead::ports
