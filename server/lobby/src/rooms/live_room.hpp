#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <optional>
#include <utility>

#include "audience/audience.hpp"
#include "room/decide.hpp"
#include "rooms/routes.hpp"

namespace crownhead::lobby {

struct LiveRoom;

/// One input to a room. An empty one only has the room loaded and settled.
struct Task {
  /// Unset for a task that only reads. It is decided again if its change meets a conflict.
  std::optional<room::Command> command;
  /// Is given any refusal, and a command's new state. Unset for what no connection asked.
  std::optional<Reply> reply;
  /// Called once the change, if there is one, is stored and answered.
  std::function<void(LiveRoom&, const room::Change&)> then;
  /// Takes a refusal when there is no `reply`.
  std::function<void(const Refusal&)> refused;
  Instant arrived;
  /// The store has been read since the task came, or need not be. Until then the room may be behind
  /// what a peer has shown the sender, so only a change that the store accepts can answer it.
  bool fresh = false;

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
  Audience audience;
  /// Only ever what the store holds, or an earlier state of that. Unset until it is loaded.
  std::optional<room::Room> room;
  Routes routes;
  Published published;

  std::list<Task> mailbox;
  bool outdated = true;       ///< The store may hold more than `room`.
  bool unreadable = false;    ///< Its events are damaged, so there is no use in loading it again.
  bool waiting = false;       ///< For the store.
  bool running = false;       ///< Rooms::run is working through the mailbox.
  bool changed_here = false;  ///< Its latest change was this lobby's.

  struct Thinking {
    SearchId search;
    Step step;
  };
  std::optional<Thinking> thinking;   ///< Kept by ComputerSeats.
  std::optional<Time> deadline;       ///< Kept by Deadlines.
  std::optional<Instant> idle_since;  ///< Kept by RoomCache.

  Task take_task() {
    Task task = std::move(mailbox.front());
    mailbox.pop_front();
    return task;
  }

  void refuse_all(const Refusal& refusal) {
    for (const Task& task : std::exchange(mailbox, {})) task.refuse(refusal);
  }
};

}  // namespace crownhead::lobby
