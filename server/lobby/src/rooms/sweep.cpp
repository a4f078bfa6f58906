#include "rooms/sweep.hpp"

#include <utility>

namespace crownhead::lobby {
namespace {

using namespace std::chrono_literals;

/// A game is loaded this long before its deadline, so that its flag falls on time.
constexpr Duration look_ahead = 2s;
constexpr std::size_t wakes_per_read = 256;
constexpr Duration between_expiries = 10min;

}  // namespace

void Sweep::tick() {
  if (!waking_) wake_from(std::nullopt);
  if (next_expiry_ && *next_expiry_ <= world_.clock.now() && time_.writable()) expire();
}

void Sweep::wake_from(std::optional<Wake> after) {
  waking_ = true;
  world_.games.due({time_.now() + look_ahead, std::move(after), wakes_per_read},
                   [this](const auto& due) {
                     waking_ = false;
                     if (!due) return;
                     any_pending_ = due->any_pending;
                     if (due->any_deleted && next_expiry_ && time_.writable()) expire();
                     for (const Wake& wake : due->wakes) rooms_.wake(wake.game);
                     if (due->wakes.size() == wakes_per_read) wake_from(due->wakes.back());
                   });
}

void Sweep::expire() {
  next_expiry_.reset();
  const Date now = time_.date();
  Expiry expiry{
      .now = now, .waiting_before = now - limits_.keep_invitations, .resume_at = resume_at_};
  if (limits_.keep_finished) expiry.finished_before = now - *limits_.keep_finished;
  if (limits_.keep_abandoned) expiry.abandoned_before = now - *limits_.keep_abandoned;
  world_.games.expire(expiry, [this](const ports::Expired& expired) {
    for (const GameId& game : expired.games) rooms_.reload(game);
    resume_at_ = expired.resume_at.value_or(0);
    next_expiry_ = world_.clock.now() + (expired.resume_at ? 0s : between_expiries);
  });
}

}  // namespace crownhead::lobby
