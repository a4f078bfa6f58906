#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/connection.hpp"

namespace crownhead::lobby {

/// The lobby's connections, by id and by player.
class Connections {
 public:
  ConnectionId add(Receiver& receiver, std::string address);

  /// The connection must have no identity left.
  void remove(ConnectionId id) { by_id_.erase(id); }

  std::shared_ptr<Connection> at(ConnectionId id) const { return by_id_.at(id); }
  std::size_t size() const { return by_id_.size(); }

  /// The only way in which a connection's identity may change.
  void identify(Connection& connection, std::optional<Identity> identity);

  /// Those whose identity includes `player`, oldest first.
  std::vector<std::shared_ptr<Connection>> of(const PlayerId& player) const;

 private:
  std::uint64_t made_ = 0;
  boost::unordered_flat_map<ConnectionId, std::shared_ptr<Connection>> by_id_;
  std::set<std::pair<PlayerId, ConnectionId>> by_player_;
};

}  // namespace crownhead::lobby
