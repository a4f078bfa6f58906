#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "rooms/publisher.hpp"
#include "rooms/room_cache.hpp"

namespace crownhead::lobby {

/// Which connection has which game open.
class Subscriptions {
 public:
  /// `on_change` is called for a room whose audience has changed, once that is published.
  Subscriptions(const Limits& limits, ServiceTime& time, RoomCache& cache, Publisher& publisher,
                std::function<void(LiveRoom&)> on_change)
      : limits_(limits),
        time_(time),
        cache_(cache),
        publisher_(publisher),
        on_change_(std::move(on_change)) {}

  /// Why the connection cannot open `game`, or one more game if that is empty.
  std::optional<Refusal> refuse_to_open(const Connection& connection, const GameId& game);

  /// Why the connection cannot open the room unless it takes a seat.
  std::optional<Refusal> refuse_to_watch(const Connection& connection, const LiveRoom& live) const;

  /// Adds a connection to the audience, and tells nobody yet. False if it was there, or has gone.
  bool add(LiveRoom& live, const std::shared_ptr<Connection>& connection);

  /// Opens the room on connections that did not ask for it, all at once, so that none is told that
  /// another is absent.
  void open(LiveRoom& live, std::span<const std::shared_ptr<Connection>> connections);

  /// Notes whether a connection has a game in view, if it has it open.
  void look(const Connection& connection, const GameId& game, bool in_view);

  void close(Connection& connection, const GameId& game);
  void close_all(Connection& connection);

  /// Closes a game that is no more for everyone who has it open.
  void dismiss(LiveRoom& live);

  /// Seats the audiences of these games again, once an identity in them has grown.
  void reseat(const std::set<GameId>& games);

  /// Publishes a change of the room's audience.
  void changed(LiveRoom& live);

  /// Call once a second. Publishes the numbers of watchers that have changed.
  void tick();

 private:
  bool at_limit(const Connection& connection) const;
  std::optional<GameId> oldest_finished(const Connection& connection);

  const Limits& limits_;
  ServiceTime& time_;
  RoomCache& cache_;
  Publisher& publisher_;
  std::function<void(LiveRoom&)> on_change_;

  std::set<GameId> recounts_;  ///< Their watchers may have come or gone.
};

}  // namespace crownhead::lobby
