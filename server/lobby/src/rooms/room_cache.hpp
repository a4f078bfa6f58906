#pragma once

#include <cstddef>
#include <map>
#include <unordered_map>
#include <utility>

#include "rooms/live_room.hpp"

namespace crownhead::lobby {

/// The rooms in memory, and which of them have lain idle longest. A room keeps its address.
class RoomCache {
 public:
  explicit RoomCache(Clock& clock) : clock_(clock) {}

  /// Null if the game is not in memory.
  LiveRoom* find(const GameId& game) {
    const auto found = rooms_.find(game);
    return found == rooms_.end() ? nullptr : &found->second;
  }

  LiveRoom& add(const GameId& game, Time now) {
    return rooms_.emplace(game, LiveRoom{game, Audience{now}}).first->second;
  }

  void remove(LiveRoom& live) {
    set_idle(live, false);
    rooms_.erase(rooms_.find(live.id));
  }

  void set_idle(LiveRoom& live, bool idle) {
    if (live.idle_since) idle_.erase({*std::exchange(live.idle_since, std::nullopt), live.id});
    if (!idle) return;
    live.idle_since = clock_.now();
    idle_[{*live.idle_since, live.id}] = &live;
  }

  /// The room that has been idle longest, if that is at least `least`.
  LiveRoom* longest_idle(Duration least = {}) const {
    if (idle_.empty() || clock_.now() - idle_.begin()->first.first < least) return nullptr;
    return idle_.begin()->second;
  }

  std::size_t size() const { return rooms_.size(); }

  template <class Visit>
  void for_each_loaded(Visit visit) {
    for (auto& [id, live] : rooms_) {
      if (live.room) visit(live);
    }
  }

 private:
  Clock& clock_;
  std::unordered_map<GameId, LiveRoom> rooms_;
  std::map<std::pair<Instant, GameId>, LiveRoom*> idle_;
};

}  // namespace crownhead::lobby
