#pragma once

#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "pairing/conduct.hpp"
#include "protocol/request.hpp"
#include "rooms/rooms.hpp"

namespace crownhead::lobby {

/// Follows each game that a search of this lobby has found, until both have moved or it is over,
/// to learn whether that search's player was a no-show or was stood up.
class Openings {
 public:
  struct Searcher {
    std::shared_ptr<Connection> connection;
    protocol::request::Queue wish;
    GameId game;  ///< That it found.
  };

  struct Findings {
    std::vector<NoShow> changes;
    std::vector<Searcher> stood_up;  ///< They are still there, and have asked for nothing since.
  };

  Openings(const Limits& limits, Rooms& rooms) : limits_(limits), rooms_(rooms) {}

  /// When a pending no-show lapses, should its lobby die: a little after any game would be aborted.
  Time pending_until(Time paired) const;

  /// `left` if the search was cancelled too late.
  void follow(const NoShow& pending, Searcher searcher, bool left);

  /// The connection has gone, cancelled or searched anew, so its earlier search is not taken up.
  void leave(const Connection& connection);

  /// The same for a player who has begun another game.
  void leave(const PlayerId& player);

  /// What has come out since this was last asked.
  Findings review(const Conduct& conduct, Time now);

  /// Call once a second. Reads again the games that nobody has open here.
  void tick();

 private:
  struct Opening {
    NoShow pending;
    Searcher searcher;
    std::optional<Time> deadline;  ///< For the first move that is due, as last seen.
    bool settled = false;          ///< The pending no-show has been disproved.
    bool left = false;
    bool left_early = false;  ///< While the game was in play.
    bool deleted = false;     ///< The game, which is neither player's fault.
  };

  std::optional<Time> first_move_due(const room::Room& room) const;
  const room::Room* room_of(const Opening& opening) const;
  void leave(Opening& opening) const;
  void note_deleted(const GameId& game);

  /// Answers whether there is nothing more to learn of it.
  bool review(Opening& opening, const Conduct& conduct, Time now, Findings& findings) const;
  void judge_end(const Opening& opening, const room::Room& room, Time now,
                 Findings& findings) const;

  const Limits& limits_;
  Rooms& rooms_;
  std::list<Opening> openings_;
};

}  // namespace crownhead::lobby
