#pragma once

#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "rooms/live_room.hpp"

namespace crownhead::lobby {

/// Keeps the rooms in memory supplied with their players' names. A name is no part of a game's
/// events, so that changing or forgetting it holds everywhere at once.
class Names {
 public:
  Names(PlayerStore& store, TournamentStore& tournaments)
      : store_(store), tournaments_(tournaments) {}

  /// Whether names must be read before a loaded room is shown with `players` in its seats. Those of
  /// strangers are never read, so they cannot be shown. A tournament's game has its entrants'.
  static bool lacks(const LiveRoom& live, const BySeat<PlayerId>& players);

  /// The seats may have changed hands.
  static void follow(LiveRoom& live);

  /// Whether a name can change with no news of anyone seated. Once a tournament's game is over, an
  /// entrant's place can pass to a player who never sat in it.
  static bool change_unannounced(const LiveRoom& live);

  /// Reads the names of the room's players and of `coming`, and says whether those shown changed.
  /// The room must wait for `done`. If the read fails, it has no names until it is read again.
  void read(LiveRoom& live, const BySeat<PlayerId>& coming, std::function<void(bool)> done);

  /// The room is leaving memory.
  void forget(const LiveRoom& live);

  /// The rooms that have this player's name.
  std::vector<GameId> games_of(const PlayerId& player) const;

  /// The rooms whose read has failed since this was last asked.
  std::set<GameId> take_failed() { return std::exchange(failed_, {}); }

 private:
  PlayerStore& store_;
  TournamentStore& tournaments_;
  std::set<std::pair<PlayerId, GameId>> held_in_;
  std::set<GameId> failed_;
};

}  // namespace crownhead::lobby
