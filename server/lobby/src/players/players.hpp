#pragma once

#include <string>

#include "base/connections.hpp"
#include "pairing/queue.hpp"
#include "protocol/request.hpp"
#include "rooms/rooms.hpp"

namespace crownhead::lobby {

/// Serves the requests that are about who a connection is, and which games are theirs.
class Players {
 public:
  Players(const World& world, std::string build, Connections& connections, ServiceTime& time,
          Peers& peers, Quota& quota, Rooms& rooms, Queue& queue)
      : world_(world),
        build_(std::move(build)),
        connections_(connections),
        time_(time),
        peers_(peers),
        quota_(quota),
        rooms_(rooms),
        queue_(queue) {}

  void serve(const Reply& reply, const protocol::request::Hello& hello);
  void serve(const Reply& reply, const protocol::request::Games& query);
  void serve(const Reply& reply, const protocol::request::Transfer& transfer);
  void serve(const Reply& reply, const protocol::request::Redeem& redeem);
  void serve(const Reply& reply, const protocol::request::Forget& forget);
  void serve(const Reply& reply, const protocol::request::Name& name);

  /// Takes a connection out of its games and its search, and leaves it without an identity.
  void sign_out(Connection& connection);

  /// Reads again who is at each connection that leads to `player`, whose links have changed.
  void identify_again(const PlayerId& player);

 private:
  /// Gives a token's connections the identity that it has now. With no players it is forgotten, and
  /// all but `asker` are told so.
  void become(const Identity& identity, const Connection* asker = nullptr);
  void welcome(const Reply& reply, const std::string& token, const Identity& identity,
               std::string_view name = {});
  void welcome_back(const Reply& reply, const std::string& token, const Identity& identity);
  void welcome_newcomer(const Reply& reply);
  void list(const Reply& reply, const Identity& reader, std::vector<Listing> listings,
            std::optional<std::int64_t> more);

  /// Has every lobby look again at these players' names and links.
  void announce_change(const Identity& identity);

  const World& world_;
  std::string build_;
  Connections& connections_;
  ServiceTime& time_;
  Peers& peers_;
  Quota& quota_;
  Rooms& rooms_;
  Queue& queue_;
};

}  // namespace crownhead::lobby
