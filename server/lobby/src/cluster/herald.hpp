#pragma once

#include <set>
#include <string>
#include <utility>

#include "cluster/notices.hpp"

namespace crownhead::lobby {

/// Tells the other lobbies of a cluster what happens here. In a lone lobby it does nothing.
class Herald {
 public:
  explicit Herald(const World& world)
      : bus_(world.cluster ? &world.cluster->bus : nullptr), name_(bus_ ? world.random() : 0) {}

  notice::Sender name() const { return name_; }

  void tell(const std::string& topic, notice::Body body) const {
    if (bus_) bus_->publish(topic, notice::write({name_, std::move(body)}));
  }

  /// No poll would make up for this notice, so it is kept to be told again.
  void tell_of_token(const PlayerId& own) {
    if (bus_ && tokens_.size() < most_tokens_kept) tokens_.insert(own);
    tell(notice::site_topic, notice::TokenChanged{own});
  }

  /// Call when every lobby is on the bus.
  void repeat() {
    for (const PlayerId& own : std::exchange(tokens_, {}))
      tell(notice::site_topic, notice::TokenChanged{own});
  }

 private:
  static constexpr std::size_t most_tokens_kept = 1024;

  Bus* bus_;
  notice::Sender name_;
  std::set<PlayerId> tokens_;
};

}  // namespace crownhead::lobby
