#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ports/game_store.hpp"

namespace crownhead::ports {

/// Service time runs on for this long after it was last advanced, and then stands.
inline constexpr Duration time_lease{2000};
/// It is advanced no more often than this, however many lobbies ask.
inline constexpr Duration between_advances{750};
/// How long the others are warned after a lobby has said that it is off the bus.
inline constexpr Duration off_bus_warning{2000};

struct TimeReading {
  Time now;
  Duration good_for;  ///< How much further it will run if nobody advances it.
  bool all_on_bus;
};

/// How a game has gone on.
struct Tail {
  Rev rev;  ///< 0 if there is no such game.
  std::vector<std::string> events;
};

using TicketId = std::string;

/// A search for a Quick match.
struct Ticket {
  TicketId id;
  std::string variant;
  std::vector<PlayerId> players;  ///< As in Identity.

  bool operator==(const Ticket&) const = default;
};

/// A ticket waits for this long after it was last held, so that a dead lobby's lapse.
inline constexpr Duration ticket_lease{3000};
/// The store then remembers what became of it for this long.
inline constexpr Duration ticket_memory = std::chrono::minutes{10};
inline constexpr std::size_t most_tickets_shown = 512;

/// One lobby's part in the queue. The lists take effect in this order, and again harmlessly.
struct QueueChange {
  Time now;
  std::vector<PlayerId> playing;  ///< Their tickets end, whoever holds them.
  std::vector<TicketId> dropped;
  std::vector<Ticket> held;  ///< Each is added, or renewed in its place.
};

struct QueueView {
  /// Those of the held and dropped tickets that had ended, each with the game that it was paired
  /// into. That is empty if its player began some other game.
  std::map<TicketId, GameId> ended;
  /// Oldest first. Of one player's for one variant only the latest is shown, since the others may
  /// be left over from a connection that died with its lobby.
  std::vector<Ticket> waiting;
};

/// What a store must do besides, for several lobbies to share it. A call that fails answers with
/// nothing.
class SharedStore {
 public:
  virtual ~SharedStore() = default;

  /// Wall time as the store has it, so that the lobbies' own clocks need not agree.
  virtual Date date() const = 0;

  /// Advances service time if that is due, and reads it. It fails while writes do.
  virtual void keep_time(bool on_bus, Done<std::optional<TimeReading>> done) = 0;

  /// Each game's number of events, in the order asked.
  virtual void revs(std::vector<GameId> games, Done<std::optional<std::vector<Rev>>> done) = 0;

  /// The events that follow a game's first `known`.
  virtual void tail(GameId game, Rev known, Done<std::optional<Tail>> done) = 0;

  virtual void update_queue(QueueChange change, Done<std::optional<QueueView>> done) = 0;

  /// Creates `game` and ends every ticket of both players, or does neither. It is a conflict if one
  /// of the two has ended or been dropped.
  virtual void pair(BySeat<TicketId> tickets, Append game, Date date, Done<Outcome> done) = 0;
};

}  // namespace crownhead::ports
