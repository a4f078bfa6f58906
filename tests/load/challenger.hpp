#pragma once

#include <random>
#include <string>

#include "session.hpp"

namespace crownhead::load {

/// Someone who plays one game after another against the computer, choosing moves at random.
class Challenger {
 public:
  /// They think for `pause` on average before each move.
  Challenger(Session& session, std::size_t number, std::string level, Span pause);

 private:
  void hear(std::string_view message);
  void create() const;

  Session& session_;
  std::string level_;
  Span pause_;
  std::minstd_rand random_;
  std::optional<Instant> moved_;
  WebSocket socket_;
};

}  // namespace crownhead::load
