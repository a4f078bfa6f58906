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

/// One input to a room. Exactly one of `done` and `refused` is called, if it is set.
struct Errand {
  /// Unset for an errand that only looks. It is asked again if its change meets a conflict.
  std::function<room::Decision(LiveRoom&, const room::Circumstances&)> decide;
  /// Called once the change, if there is one, is stored and applied.
  std::function<void(LiveRoom&, const room::Change&)> done;
  std::function<void(const Refusal&)> refused;
  /// The store has been read since it came, or need not be. Until then a room in a cluster may be
  /// behind what its sender has seen, so only a change that the store accepts can answer it.
  bool checked = false;

  void refuse(const Refusal& refusal) const {
    if (refused) refused(refusal);
  }
};

/// All that makes one state differ from another for the same receiver, but for the time of day.
struct Showing {
  Rev rev = 0;
  BySeat<bool> present;
  bool clocks_run = false;

  bool operator==(const Showing&) const = default;
};

/// What the Publisher remembers of a room.
struct Published {
  Showing showing;
  std::size_t watchers = 0;
};

/// A game in memory, with the people who follow it and the work that waits on it.
struct LiveRoom {
  GameId id;
  Audience audience;
  /// Only ever what the store holds, or an earlier state of that. Unset until it is loaded.
  std::optional<room::Room> room;
  Routes routes;
  Published published;

  std::list<Errand> mailbox;
  bool outdated = true;     ///< The store may hold more than `room`.
  bool unreadable = false;  ///< Its events are damaged, so there is no use in loading it again.
  bool waiting = false;     ///< For the store.
  bool held = false;        ///< Until Rooms::release.
  bool pumping = false;
  bool changed_here = false;  ///< Its latest change was this lobby's.

  struct Thinking {
    SearchId search;
    Step step;
  };
  std::optional<Thinking> thinking;
  std::optional<Time> deadline;
  std::optional<Instant> idle_since;

  void refuse_all(const Refusal& refusal) {
    for (const Errand& errand : std::exchange(mailbox, {})) errand.refuse(refusal);
  }
};

}  // namespace crownhead::lobby
