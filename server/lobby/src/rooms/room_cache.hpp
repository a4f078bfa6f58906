#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <map>
#include <memory>
#include <utility>

#include "limits/quota.hpp"
#include "rooms/live_room.hpp"

namespace crownhead::lobby {

/// The rooms in memory, and which of them have lain idle longest. A room keeps its address.
class RoomCache {
 public:
  RoomCache(Clock& clock, Quota& quota) : clock_(clock), quota_(quota) {}

  /// Null if the game is not in memory.
  LiveRoom* find(const GameId& game) {
    const auto found = rooms_.find(game);
    return found == rooms_.end() ? nullptr : found->second.get();
  }

  LiveRoom& add(const GameId& game, Time now) {
    auto live = std::make_unique<LiveRoom>(LiveRoom{game, GameAudience{now}});
    return *rooms_.emplace(game, std::move(live)).first->second;
  }

  void remove(LiveRoom& live) {
    set_idle(live, false);
    quota_.release(live.charged.address, live.charged.bytes);
    rooms_.erase(rooms_.find(live.id));
  }

  /// Counts what a loaded room takes now against its owner's address. A room that only others keep
  /// open passes to one of them, or they could use up the owner's allowance.
  void charge(LiveRoom& live) {
    if (const Connection* heir = live.audience.first_unless_from(live.owner.address))
      live.owner = heir->owner();
    if (live.owner.address.empty()) return;
    const std::size_t bytes = empty_room_bytes + live.room->game.bytes() + live.routes.bytes() +
                              (live.snapshot ? live.snapshot->bytes() : 0);
    if (bytes == live.charged.bytes && live.owner.address == live.charged.address) return;
    quota_.release(live.charged.address, std::exchange(live.charged.bytes, bytes));
    live.charged.address = live.owner.address;
    quota_.hold(live.charged.address, bytes);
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
      if (live->room) visit(*live);
    }
  }

 private:
  /// What a room takes besides its moves.
  static constexpr std::size_t empty_room_bytes = 2048;

  Clock& clock_;
  Quota& quota_;
  boost::unordered_flat_map<GameId, std::unique_ptr<LiveRoom>> rooms_;
  std::map<std::pair<Instant, GameId>, LiveRoom*> idle_;
};

}  // namespace crownhead::lobby
