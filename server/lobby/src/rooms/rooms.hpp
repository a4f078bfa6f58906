#pragma once

#include <set>
#include <unordered_map>
#include <utility>

#include "base/alarm.hpp"
#include "rooms/journal.hpp"
#include "rooms/live_room.hpp"
#include "rooms/publisher.hpp"

namespace crownhead::lobby {

/// The games in memory. Each takes one errand at a time: decide, store, apply, publish. A room is
/// loaded when it is needed and dropped a while after that, so memory is only a cache.
class Rooms {
 public:
  Rooms(const World& world, const Limits& limits, Journal& journal, Publisher& publisher,
        Alarm& alarm);

  /// What the rest of a cluster needs to hear of a room.
  struct Hooks {
    using Hook = std::function<void(LiveRoom&)>;

    Hook made;       ///< It is not loaded yet, and may be held.
    Hook loaded;     ///< From the store, and about to be published.
    Hook worked;     ///< It or its audience may have changed.
    Hook rematched;  ///< By another lobby.
    Hook dropped;
  };

  void report_to(Hooks hooks) { hooks_ = std::move(hooks); }

  /// The errand may be over before this returns.
  void submit(const GameId& game, Errand errand);

  /// Submits an errand that only looks, and refuses `reply` if the game cannot be had.
  void look(const Reply& reply, const GameId& game, std::function<void(LiveRoom&)> at);

  /// Takes in a game that has just been stored, to spare loading it.
  void adopt(const room::NewGame& game);

  /// Null if the game is not in memory.
  LiveRoom* find(const GameId& game);

  /// Whether one more room can be held.
  bool has_space() const { return rooms_.size() < limits_.rooms || !idle_.empty(); }

  /// Publishes a change of the room's audience, and lets the room go if nobody is left.
  void audience_changed(LiveRoom& live);

  /// Makes sure that a game gets what it is due, now and from now on.
  void wake(const GameId& game);

  /// The store may hold something else for this game than memory does.
  void reload(const GameId& game);

  /// The store is said to hold at least `rev` events of this game.
  void expect(const GameId& game, Rev rev);

  /// Lets a room that was held take its errands.
  void release(const GameId& game);

  /// Settles the deadlines that have passed, and sets the alarm for the next.
  void ring();

  /// Call once a second. Tries again what has failed, and drops the rooms that have lain idle.
  void tick();

  /// Cancels every search, and starts no more.
  void stop();

  bool any_deadline() const { return !deadlines_.empty(); }
  void count(Census& census) const;

 private:
  LiveRoom* find_or_make(const GameId& game);
  void drop(LiveRoom& live);

  /// Works through the mailbox until it is empty or the store must be waited for. It may drop the
  /// room.
  void pump(LiveRoom& live);
  void take_next(LiveRoom& live);
  void await_time(LiveRoom& live);
  void commit(LiveRoom& live, room::Change change, bool for_errand);
  void finish(LiveRoom& live, const room::Change& change);

  // loading.cpp
  /// Brings the room up to what the store holds.
  void load(LiveRoom& live);
  void load_whole(LiveRoom& live);
  void load_tail(LiveRoom& live);
  void loaded(LiveRoom& live, const std::optional<std::vector<std::string>>& events);
  void extend(LiveRoom& live, const std::vector<std::string>& events);
  void show_loaded(LiveRoom& live);
  void condemn(LiveRoom& live, const room::Unreadable& cause);

  // schedule.cpp
  /// Brings the room's deadline, search and idleness in line with its state.
  void schedule(LiveRoom& live);
  void schedule_deadline(LiveRoom& live, std::optional<Time> at);
  void schedule_search(LiveRoom& live, bool owed);
  void schedule_idleness(LiveRoom& live, bool idle);
  void play_for_computer(LiveRoom& live, engine::Move move);
  void set_alarm();

  const World& world_;
  const Limits& limits_;
  Journal& journal_;
  Publisher& publisher_;
  Alarm& alarm_;
  std::optional<Hooks> hooks_;

  std::unordered_map<GameId, LiveRoom> rooms_;
  std::set<Wake> deadlines_;
  std::set<std::pair<Instant, GameId>> idle_;
  std::set<GameId> retries_;   ///< What they were due has failed, and waits for the next tick.
  std::set<GameId> recounts_;  ///< Their watchers may have come or gone.
  bool was_writable_ = true;
  bool stopped_ = false;
};

}  // namespace crownhead::lobby
