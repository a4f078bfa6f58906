#pragma once

#include <functional>
#include <vector>

#include "room/decide.hpp"
#include "time/service_time.hpp"

namespace crownhead::lobby {

/// How a commit ended, once any doubt that a read could clear has been cleared.
enum class Committed {
  stored,
  conflict,  ///< Not stored: someone else changed a game first.
  failed,    ///< Not stored.
  in_doubt,  ///< The store could not say.
};

/// The way to the store for every change to a game.
class Journal {
 public:
  /// A game in which the computer is to move is due to be woken after `takeover_delay`.
  Journal(GameStore& store, ServiceTime& time, Duration grace, Duration takeover_delay)
      : store_(store), time_(time), grace_(grace), takeover_delay_(takeover_delay) {}

  /// What to store for `events` to follow `expected` others and make the room `after`.
  Append describe(const GameId& game, Rev expected, const room::Events& events,
                  const room::Room& after) const;
  Append describe(const room::NewGame& game) const;

  /// Stores all of `appends` or none. After stop() it neither stores nor answers.
  void commit(std::vector<Append> appends, Done<Committed> done);

  /// Stops the time, saves it, and calls `done` once every commit has been answered.
  void stop(std::function<void()> done);

 private:
  /// Counts off a commit that has been answered.
  void finish_one();

  GameStore& store_;
  ServiceTime& time_;
  Duration grace_;
  Duration takeover_delay_;

  int under_way_ = 0;
  std::function<void()> stopped_;
};

}  // namespace crownhead::lobby
