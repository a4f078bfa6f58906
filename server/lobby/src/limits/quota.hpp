#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/connection.hpp"

namespace crownhead::lobby {

/// The limits on how fast and how much one client may ask.
class Quota {
 public:
  Quota(const World& world, const Limits& limits) : world_(world), limits_(limits) {}

  /// Each of these takes one from an allowance, or says that it is spent.
  std::optional<Refusal> spend_message(Connection& connection);
  std::optional<Refusal> spend_phrase(Connection& connection);
  std::optional<Refusal> spend_hint(Connection& connection);
  std::optional<Refusal> spend_subscription(const Connection& connection);
  std::optional<Refusal> spend_new_game(Connection& connection);
  std::optional<Refusal> spend_review(const std::string& address);
  std::optional<Refusal> spend_explosive(const std::string& address);
  std::optional<Refusal> spend_file(const std::string& address);
  std::optional<Refusal> spend_export(const std::string& address);

  /// Counts a change that notifies someone, and answers how long its notifications must wait.
  Duration pace_notifications(const Connection& connection);

  /// Counts a message that was refused for its rate. True once there have been too many.
  bool floods(Connection& connection);

  /// Calls `granted` if the sender may start one more game, and otherwise refuses `reply`.
  void grant_new_game(const Reply& reply, std::function<void()> granted);

  /// Call once a second. Forgets the addresses that have their whole allowance back.
  void tick();

 private:
  using ByAddress = std::map<std::string, Bucket>;

  bool take(Bucket& bucket, const Rate& rate) const;

  const World& world_;
  const Limits& limits_;
  ByAddress new_games_;
  ByAddress reviews_;
  ByAddress explosive_;
  ByAddress files_;
  ByAddress exports_;
  ByAddress subscriptions_;
  ByAddress notifications_;
};

}  // namespace crownhead::lobby
