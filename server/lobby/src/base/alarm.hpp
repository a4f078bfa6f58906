#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "lobby/lobby.hpp"

namespace crownhead::lobby {

/// Shares the clock's one alarm. It rings for the earliest request and forgets the others, so
/// whoever still needs it asks again each time it has rung.
class Alarm {
 public:
  Alarm(Clock& clock, std::function<void()> ring) : clock_(clock), ring_(std::move(ring)) {}

  void ring_by(Instant at) {
    if (set_for_ && *set_for_ <= at) return;
    set_for_ = at;
    clock_.set_alarm(at, [this] {
      set_for_.reset();
      ring_();
    });
  }

 private:
  Clock& clock_;
  std::function<void()> ring_;
  std::optional<Instant> set_for_;
};

}  // namespace crownhead::lobby
