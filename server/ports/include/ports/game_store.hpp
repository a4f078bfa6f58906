#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ports/done.hpp"
#include "protocol/notification.hpp"
#include "room/types.hpp"

namespace crownhead::ports {

/// What the store indexes of a game. It can be rebuilt from the events.
struct Summary {
  Status status;
  /// Empty for a free seat and for the computer. A game stays in the list of everyone who has
  /// held a seat in it.
  BySeat<PlayerId> players;
  /// When the game must next be looked at, though nobody has it open.
  std::optional<Time> wake_at;
  /// What a list shows of it. Text that the store does not read.
  std::string card;
};

struct Notification {
  PlayerId to;
  NotificationKind kind;
};

struct Append {
  GameId game;
  /// How many events the game must have now; 0 for a new game.
  Rev expected;
  std::vector<std::string> events;
  Summary summary;
  /// Each enters the NotificationStore's outbox once for each of its player's subscriptions, in
  /// place of any for this game that waits there.
  std::vector<Notification> notifications;
  Duration notify_after{};
};

enum class Outcome {
  stored,    ///< Durably, and visible to every later read.
  conflict,  ///< A game was not as expected, so nothing was written.
  unknown,   ///< The store failed. All of it may have been written, or none.
};

/// A game's place in the order of wake-ups.
struct Wake {
  Time at;
  GameId game;

  auto operator<=>(const Wake&) const = default;
};

struct DueQuery {
  Time until;  ///< Inclusive.
  std::optional<Wake> after;
  std::size_t limit;
};

struct DuePage {
  std::vector<Wake> wakes;  ///< In order.
  bool any_pending;         ///< Some game has a wake-up, due or not.
  /// An operator has deleted games, which `expire` will name. A SharedStore never says so.
  bool any_deleted = false;
};

struct ListQuery {
  std::vector<PlayerId> players;
  std::optional<bool> finished;
  std::optional<std::int64_t> before;  ///< A Listing::number, exclusive.
  std::size_t limit;
};

struct Listing {
  std::int64_t number;  ///< Higher for a game created later.
  GameId game;
  Date created;
  Summary summary;
  BySeat<std::string> entrant_names;  ///< For a tournament's game.
};

/// Games and tournaments last changed before these dates are deleted. So is what has expired by
/// `now` in the PlayerStore and the NotificationStore.
struct Expiry {
  Date now;
  Date waiting_before;
  std::optional<Date> finished_before;
  std::optional<Date> abandoned_before;  ///< For any game that is not over.
  std::int64_t resume_at = 0;            ///< From the batch before, or 0 to begin.
};

struct Expired {
  std::vector<GameId> games;
  /// Set if more may have expired: ask again with it.
  std::optional<std::int64_t> resume_at;
};

/// The durable record of games. A read that fails answers with nothing.
class GameStore {
 public:
  virtual ~GameStore() = default;

  /// The latest service time that was saved before this store was opened.
  virtual Time saved_time() const = 0;

  /// Writes all of `appends` or none, and saves `now` with them unless a later time is saved.
  /// With no appends it saves only the time. Appends are carried out in the order asked. A
  /// SharedStore keeps the time itself, and ignores `now`.
  virtual void append(std::vector<Append> appends, Time now, Date date, Done<Outcome> done) = 0;

  /// A game's events in order; none if there is no such game.
  virtual void load(GameId game, Done<std::optional<std::vector<std::string>>> done) = 0;

  virtual void due(DueQuery query, Done<std::optional<DuePage>> done) = 0;

  /// The games of any of the players, each once, newest first.
  virtual void list(ListQuery query, Done<std::optional<std::vector<Listing>>> done) = 0;

  /// Counts no further than `most`.
  virtual void count_unfinished(std::vector<PlayerId> players, std::size_t most,
                                Done<std::optional<std::size_t>> done) = 0;

  /// Deletes a bounded batch of what has expired.
  virtual void expire(Expiry expiry, Done<Expired> done) = 0;
};

}  // namespace crownhead::ports
