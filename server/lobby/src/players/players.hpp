#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cluster/herald.hpp"
#include "pairing/queue.hpp"
#include "protocol/request.hpp"
#include "rooms/subscriptions.hpp"

namespace crownhead::lobby {

/// Serves the requests that are about who a connection is, and which games are theirs.
class Players {
 public:
  Players(const World& world, std::string build, const Connections& connections, Herald& herald,
          Subscriptions& subscriptions, Queue& queue)
      : world_(world),
        build_(std::move(build)),
        connections_(connections),
        herald_(herald),
        subscriptions_(subscriptions),
        queue_(queue) {}

  void serve(const Reply& reply, const protocol::request::Hello& hello);
  void serve(const Reply& reply, const protocol::request::Games& query);
  void serve(const Reply& reply, const protocol::request::Transfer& transfer);
  void serve(const Reply& reply, const protocol::request::Redeem& redeem);
  void serve(const Reply& reply, const protocol::request::Forget& forget);

  /// Takes a connection out of its games and its search, and leaves it without an identity.
  void sign_out(Connection& connection);

  /// Another lobby has linked or forgotten this token.
  void identify_again(const PlayerId& own);

 private:
  /// Gives a token's connections the identity that it has now. With no players it is forgotten, and
  /// all but `asker` are told so.
  void become(const Identity& identity, const Connection* asker = nullptr);
  void welcome(const Reply& reply, const std::string& token, const Identity& identity);
  void welcome_newcomer(const Reply& reply);
  std::vector<std::shared_ptr<Connection>> connections_of(const PlayerId& own) const;

  const World& world_;
  std::string build_;
  const Connections& connections_;
  Herald& herald_;
  Subscriptions& subscriptions_;
  Queue& queue_;
};

}  // namespace crownhead::lobby
