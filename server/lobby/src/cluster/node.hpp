#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cluster/gossip.hpp"
#include "cluster/shared_time.hpp"
#include "core/core.hpp"

namespace crownhead::lobby {

/// A lobby that is one of a cluster. It takes in the others' notices, and polls the store for what
/// notices miss.
class Node final : public Lobby::Impl, Bus::Listener {
 public:
  Node(World world, const Limits& limits, std::string build, Cluster cluster);

  Core& core() override { return core_; }

 private:
  void subscribed(const std::string& topic) override;
  void heard(const std::string& topic, const std::string& text) override;
  void take_in(const GameId& game, notice::Sender sender, const notice::Here& here);

  void tick();
  void doubt();
  void look_for_stranding();
  std::vector<GameId> loaded_games();
  void poll(std::vector<GameId> games);

  World world_;
  Cluster cluster_;
  Timers timers_{world_.clock};
  SharedTime time_;
  Gossip gossip_{world_, cluster_, timers_, time_};
  Journal journal_;
  Core core_;

  bool polling_ = false;
  bool another_reaches_ = false;  ///< The store, as heard since the last tick.
  int ticks_stranded_ = 0;
};

}  // namespace crownhead::lobby
