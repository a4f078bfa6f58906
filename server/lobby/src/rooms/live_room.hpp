#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "audience/game_audience.hpp"
#include "room/decide.hpp"
#include "rooms/routes.hpp"

namespace crownhead::lobby {

struct LiveRoom;

/// One input to a room. An empty one only has the room loaded and settled.
struct RoomTask {
  /// Unset for a task that only reads. It is decided again if its change meets a conflict.
  std::optional<room::Command> command;
  /// Is given any refusal, and a command's new state. Unset for what no connection asked.
  std::optional<Reply> reply;
  /// Called once the change, if there is one, is stored and answered.
  std::function<void(LiveRoom&, const room::Change&)> then;
  /// Takes a refusal when there is no `reply`.
  std::function<void(const Refusal&)> refused;
  /// Of the sender, when there is one and no `reply`.
  std::string address;
  Instant arrived;
  /// The same moment in service time, if that was known. Clocks are read as they stood then.
  std::optional<Time> arrived_at;
  /// The store has been read since the task came, or need not be. Until then the room may be behind
  /// what a peer has shown the sender, so only a change that the store accepts can answer it.
  bool fresh = false;

  Owner owner() const { return reply ? reply->connection()->owner() : Owner{address}; }

  /// How much service time has passed since it arrived. In a cluster that time may be set forward.
  Duration waited(Time now, Instant instant) const {
    const auto elapsed = std::chrono::floor<Duration>(instant - arrived);
    return std::clamp(now - arrived_at.value_or(now), Duration{0}, elapsed);
  }

  void refuse(const Refusal& refusal) const {
    if (reply) reply->refuse(refusal);
    if (refused) refused(refusal);
  }
};

/// What the Publisher remembers of a room.
struct Published {
  /// All that makes one state differ from another for the same receiver, but for the time of day
  /// and the number of watchers.
  struct Version {
    Rev rev = 0;
    BySeat<bool> present;
    bool clocks_run = false;

    bool operator==(const Version&) const = default;
  };

  Version version;
  /// The number of watchers as all the players, and all the watchers, have it. Unset if they
  /// differ.
  std::optional<std::size_t> told_players;
  std::optional<std::size_t> told_watchers;
  Instant watchers_told_at;
};

/// A game in memory, with the people who follow it and the tasks that wait for it.
struct LiveRoom {
  GameId id;
  GameAudience audience;
  /// Only ever what the store holds, or an earlier state of that. Unset until it is loaded.
  std::optional<room::Room> room;
  Routes routes;
  Published published;
  /// Who is charged for its memory and for the computer's moves: whoever asked for it first, or the
  /// lone player who acted in it last.
  Owner owner;

  struct Charge {
    std::string address;
    std::size_t bytes = 0;
  };
  Charge charged;  ///< Kept by RoomCache.
  /// A copy of the game as it stands, if a task has needed one.
  std::shared_ptr<const engine::Game> snapshot;

  // Kept by Names. An empty name is none.
  std::map<PlayerId, std::string> names;
  BySeat<std::string> seat_names;
  bool seats_named = false;  ///< `names` has everyone who is seated.
  bool names_outdated = false;

  std::list<RoomTask> mailbox;
  bool outdated = true;       ///< The store may hold more than `room`.
  bool unreadable = false;    ///< Its events are damaged, so there is no use in loading it again.
  bool waiting = false;       ///< For the store or the scheduler.
  bool running = false;       ///< Rooms::run is working through the mailbox.
  bool changed_here = false;  ///< Its latest change was this lobby's.

  struct Thinking {
    std::stop_source cancel;
    Step step;
  };
  std::optional<Thinking> thinking;   ///< Kept by ComputerSeats.
  std::optional<Time> deadline;       ///< Kept by Deadlines.
  std::optional<Instant> idle_since;  ///< Kept by RoomCache.

  RoomTask take_task() {
    RoomTask task = std::move(mailbox.front());
    mailbox.pop_front();
    return task;
  }

  void refuse_all(const Refusal& refusal) {
    for (const RoomTask& task : std::exchange(mailbox, {})) task.refuse(refusal);
  }
};

}  // namespace crownhead::lobby
