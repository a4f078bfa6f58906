#include "base/connections.hpp"

namespace crownhead::lobby {

ConnectionId Connections::add(Receiver& receiver, std::string address) {
  const ConnectionId id{++made_};
  by_id_[id] = std::make_shared<Connection>(Connection{id, &receiver, std::move(address)});
  return id;
}

void Connections::identify(Connection& connection, std::optional<Identity> identity) {
  if (connection.identity) {
    for (const PlayerId& player : connection.identity->players) {
      by_player_.erase({player, connection.id});
    }
  }
  connection.identity = std::move(identity);
  if (!connection.identity || connection.gone()) return;
  for (const PlayerId& player : connection.identity->players) {
    by_player_.emplace(player, connection.id);
  }
}

std::vector<std::shared_ptr<Connection>> Connections::of(const PlayerId& player) const {
  std::vector<std::shared_ptr<Connection>> found;
  for (auto entry = by_player_.lower_bound({player, ConnectionId{}});
       entry != by_player_.end() && entry->first == player; ++entry) {
    found.push_back(at(entry->second));
  }
  return found;
}

}  // namespace crownhead::lobby
