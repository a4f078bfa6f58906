#include "rooms/sweep.hpp"

#include <utility>

namespace crownhead::lobby {
namespace {

using namespace std::chrono_literals;

/// A game is loaded this long before its deadline, so that its flag falls on time.
constexpr Duration look_ahead = 2s;
constexpr std::size_t page = 256;
constexpr Duration between_expiries = 10min;

}  // namespace

void Sweep::tick() {
  if (!waking_) wake_from(std::nullopt);
  if (next_expiry_ && *next_expiry_ <= world_.clock.now() && time_.writable()) expire();
}

void Sweep::wake_from(std::optional<Wake> after) {
  waking_ = true;
  world_.games.due({time_.now() + look_ahead, std::move(after), page}, [this](const auto& due) {
    waking_ = false;
    if (!due) return;
    any_pending_ = due->any_pending;
    for (const Wake& wake : due->wakes) rooms_.wake(wake.game);
    if (due->wakes.size() == page) wake_from(due->wakes.back());
  });
}

void Sweep::expire() {
  next_expiry_.reset();
  const Date now = time_.date();
  Expiry expiry{.now = now, .waiting_before = now - limits_.keep_invitations};
  if (limits_.keep_finished) expiry.finished_before = now - *limits_.keep_finished;
  world_.games.expire(expiry, [this](const std::vector<GameId>& deleted) {
    for (const GameId& game : deleted) rooms_.reload(game);
    next_expiry_ = world_.clock.now() + (deleted.empty() ? between_expiries : 0s);
  });
}

}  // namespace crownhead::lobby
