#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "limits/quota.hpp"
#include "rooms/computer_seats.hpp"
#include "rooms/deadlines.hpp"
#include "rooms/journal.hpp"
#include "rooms/names.hpp"
#include "rooms/peers.hpp"
#include "rooms/subscriptions.hpp"

namespace crownhead::lobby {

/// Runs the games. Each room takes one task at a time: decide, append, apply, answer, publish. A
/// room is loaded when it is needed and dropped a while after that, so memory is only a cache.
class Rooms {
 public:
  Rooms(const World& world, const Limits& limits, Timers& timers, ServiceTime& time, Peers& peers,
        Journal& journal, Quota& quota);

  /// The task may be over before this returns.
  void submit(const GameId& game, RoomTask task);

  /// Submits a task that only reads, and refuses `reply` if the game cannot be had.
  void look(const Reply& reply, const GameId& game, std::function<void(LiveRoom&)> at);

  /// Opens the room on the connection of `reply`, and answers with its state.
  void answer(LiveRoom& live, const Reply& reply);

  /// Starts a game that has just been stored, whoever asked for it.
  void start(const room::NewGame& game);

  /// Opens a new game on those of `connections` that have a seat in it, though they did not ask.
  /// `done` learns whether the game could be had.
  void seat(
      const GameId& game, std::vector<std::shared_ptr<Connection>> connections,
      const std::function<void(bool)>& done = [](bool /*opened*/) {});

  /// Makes sure that a game gets what it is due, now and from now on.
  void wake(const GameId& game);

  /// The store may hold something else for this game than memory does.
  void reload(const GameId& game);

  /// The store is said to hold at least `rev` events of this game.
  void expect(const GameId& game, Rev rev);

  /// This player's name may have changed.
  void rename(const PlayerId& player);

  /// Has `wake` called with a game's tournament once this lobby has stored the game's end.
  void when_tournament_game_ends(std::function<void(const TournamentId&)> wake) {
    wake_tournament_ = std::move(wake);
  }

  /// Who has the room open at other lobbies may have changed.
  void recount_peers(LiveRoom& live);

  /// Call once a second. Tries again what has failed, and drops the rooms that have lain idle.
  void tick();

  /// Cancels every search, and starts no more.
  void stop();

  /// Null if the game is not in memory.
  LiveRoom* find(const GameId& game) { return cache_.find(game); }

  /// Whether a player has the game in view at this lobby.
  bool in_view_here(const GameId& game, const PlayerId& player);

  /// Whether one more room can be held.
  bool has_space() const { return cache_.size() < limits_.rooms || cache_.longest_idle(); }

  bool any_deadline() const { return deadlines_.any(); }
  void count(Statistics& statistics);
  Subscriptions& subscriptions() { return subscriptions_; }

 private:
  // rooms.cpp: a task's way through its room.

  void enqueue(LiveRoom& live, RoomTask task);

  /// Works through the mailbox until it is empty or the store must be waited for. It may drop the
  /// room.
  void run(LiveRoom& live);
  void run_next(LiveRoom& live);
  room::Decision decide(LiveRoom& live, const RoomTask& task,
                        const room::Circumstances& circumstances);
  void append(LiveRoom& live, room::Change change, bool ends_task);
  std::vector<Append> describe(const LiveRoom& live, const room::Change& change,
                               const room::Room& coming, bool ends_task) const;
  void list_routes(LiveRoom& live, const engine::Game& coming);
  void apply(LiveRoom& live, const room::Change& change);
  void follow_seats(LiveRoom& live);
  void finish_task(LiveRoom& live, const room::Change& change);
  void fail(LiveRoom& live, Committed committed);
  void resume(LiveRoom& live);
  void plan(LiveRoom& live);

  // lifetime.cpp: a room's way into memory and out of it.

  LiveRoom* find_or_make(const GameId& game);
  void load(LiveRoom& live, Rev known);
  void expire(LiveRoom& live);
  void fail_to_load(LiveRoom& live, const Refusal& refusal);
  bool replay_here(LiveRoom& live, Rev known, const std::vector<std::string>& events);
  void replay_elsewhere(LiveRoom& live, std::vector<std::string> events);
  void take_in(LiveRoom& live, room::Room room);
  void load_damaged(LiveRoom& live, const room::Unreadable& cause);
  void read_names(LiveRoom& live, const BySeat<PlayerId>& coming);
  void outdate_names(const GameId& game);
  void seat_rematch(const LiveRoom& old);
  void mark_unreadable(LiveRoom& live, const room::Unreadable& cause);
  void drop(LiveRoom& live);

  const World& world_;
  const Limits& limits_;
  ServiceTime& time_;
  Peers& peers_;
  Journal& journal_;
  Quota& quota_;

  RoomCache cache_{world_.clock, quota_};
  Publisher publisher_{world_.clock, time_, limits_};
  Subscriptions subscriptions_{limits_, time_, cache_, publisher_,
                               [this](LiveRoom& live) { run(live); }};
  Names names_{world_.players, world_.tournaments};
  Deadlines deadlines_;
  ComputerSeats computer_;

  std::function<void(const TournamentId&)> wake_tournament_;
  std::set<GameId> retries_;  ///< What they were due has failed, and waits for the next tick.
  bool was_writable_ = true;
};

}  // namespace crownhead::lobby
