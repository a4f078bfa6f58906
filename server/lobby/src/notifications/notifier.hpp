#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "lobby/lobby.hpp"
#include "time/service_time.hpp"

namespace crownhead::lobby {

/// Drains the outbox. It leases deliveries before it sends them, so any number of lobbies may do
/// this at once, and what one was sending when it crashed is sent again.
class Notifier {
 public:
  /// Whether a player has the game in view at this lobby.
  using InView = std::function<bool(const GameId&, const PlayerId&)>;

  Notifier(const World& world, ServiceTime& time, InView in_view)
      : world_(world), time_(time), in_view_(std::move(in_view)) {}

  /// Call once a second.
  void tick() { claim(); }

 private:
  void claim();
  void deliver(const Delivery& delivery);
  void send(const Delivery& delivery, std::string_view name);
  void settle(const Delivery& delivery, const Settlement& settlement);

  const World& world_;
  ServiceTime& time_;
  InView in_view_;

  std::map<std::string, std::size_t> under_way_;  ///< By service.
  bool claiming_ = false;
  bool backlog_ = false;  ///< The last claim found some, so the next need not wait for a tick.
};

}  // namespace crownhead::lobby
