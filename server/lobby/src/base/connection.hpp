#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/bucket.hpp"
#include "lobby/lobby.hpp"

namespace crownhead::lobby {

/// One client. Work that it asked for may outlast it, and so shares in owning this.
struct Connection {
  ConnectionId id;
  Receiver* receiver;  ///< Null once it has gone.
  std::string address;
  std::optional<Identity> identity;          ///< From its hello.
  std::vector<GameId> open;                  ///< Oldest first.
  std::optional<GameId> offered_rematch_in;  ///< The latest such game.
  Bucket messages;
  Bucket flooding;
  Bucket phrases;
  Bucket hints;
  Bucket new_games;

  bool gone() const { return receiver == nullptr; }
  bool has_open(const GameId& game) const { return std::ranges::count(open, game) > 0; }
  void send(Text text) const;
  void send(std::string message) const;
};

/// The answer owed to one request. Exactly one of answer, refuse and finish is called, on one of
/// its copies; only then does the connection's next request come in.
class Reply {
 public:
  Reply(std::shared_ptr<Connection> connection, std::string id, GameId game, Monitor& monitor);

  const std::shared_ptr<Connection>& connection() const { return connection_; }
  const GameId& game() const { return game_; }

  void answer(std::string message) const;
  void refuse(const Refusal& refusal) const;

  /// Ends a request that has no answer.
  void finish() const;

 private:
  std::shared_ptr<Connection> connection_;
  std::string id_;
  GameId game_;
  Monitor* monitor_;
};

Refusal cannot_store();
Refusal cannot_read();
Refusal server_full();
Refusal no_such_game();
Refusal unreadable_game();

}  // namespace crownhead::lobby
