#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ports/ticket_store.hpp"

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

/// What a store must do besides, for several lobbies to share it. A call that fails answers with
/// nothing.
class SharedStore : public TicketStore {
 public:
  /// Wall time as the store has it, so that the lobbies' own clocks need not agree.
  virtual Date date() const = 0;

  /// Advances service time if that is due, and reads it. It fails while writes do.
  virtual void keep_time(bool on_bus, Done<std::optional<TimeReading>> done) = 0;

  /// Each game's number of events, in the order asked.
  virtual void revs(std::vector<GameId> games, Done<std::optional<std::vector<Rev>>> done) = 0;

  /// The events that follow a game's first `known`.
  virtual void tail(GameId game, Rev known, Done<std::optional<Tail>> done) = 0;
};

}  // namespace crownhead::ports
