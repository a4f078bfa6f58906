#include "rooms/deadlines.hpp"

namespace crownhead::lobby {

void Deadlines::set(LiveRoom& live, std::optional<Time> at) {
  // Most moves put the deadline off. A room that is woken early only finds its next one.
  if (live.deadline && at && *live.deadline <= *at) return;
  if (live.deadline) pending_.erase({*live.deadline, live.id});
  live.deadline = at;
  if (!at) return;
  pending_[{*at, live.id}] = &live;
  set_timer();
}

void Deadlines::check() {
  const Time now = time_.now();
  while (!pending_.empty() && pending_.begin()->first.at <= now) {
    LiveRoom& live = *pending_.begin()->second;
    set(live, std::nullopt);
    wake_(live);
  }
  set_timer();
}

void Deadlines::set_timer() {
  if (pending_.empty() || !time_.runs()) return;
  // Anything further off, or paused, is left to a later check.
  const Duration wait = pending_.begin()->first.at - time_.now();
  if (wait > std::chrono::seconds{1} || clock_.now() + wait >= timer_at_) return;
  timer_at_ = clock_.now() + wait;
  timers_.at(timer_at_, [this] {
    timer_at_ = Instant::max();
    check();
  });
}

}  // namespace crownhead::lobby
