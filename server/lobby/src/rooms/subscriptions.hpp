#pragma once

#include <memory>
#include <optional>
#include <span>

#include "rooms/rooms.hpp"

namespace crownhead::lobby {

/// Which connection has which game open.
class Subscriptions {
 public:
  Subscriptions(const Limits& limits, Journal& journal, Publisher& publisher, Rooms& rooms)
      : limits_(limits), journal_(journal), publisher_(publisher), rooms_(rooms) {}

  /// Why the connection cannot open `game`, or one more game if that is empty.
  std::optional<Refusal> refuse_to_open(const Connection& connection, const GameId& game);

  /// Why the connection cannot open the room unless it takes a seat.
  std::optional<Refusal> refuse_to_watch(const Connection& connection, const LiveRoom& live) const;

  /// Opens the room on the connection of `reply`, and answers with its state.
  void open(LiveRoom& live, const Reply& reply);

  /// Opens the room on connections that did not ask for it, all at once, so that none is told that
  /// another is absent.
  void open(LiveRoom& live, std::span<const std::shared_ptr<Connection>> connections);

  void close(Connection& connection, const GameId& game);
  void close_all(Connection& connection);

  /// Seats a connection again in its games, once its identity has grown.
  void reseat(const std::shared_ptr<Connection>& connection);

 private:
  /// Whether the connection has newly joined the audience.
  bool enter(LiveRoom& live, const std::shared_ptr<Connection>& connection);

  bool at_limit(const Connection& connection) const;
  std::optional<GameId> oldest_finished(const Connection& connection);

  const Limits& limits_;
  Journal& journal_;
  Publisher& publisher_;
  Rooms& rooms_;
};

}  // namespace crownhead::lobby
