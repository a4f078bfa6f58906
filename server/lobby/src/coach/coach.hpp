#pragma once

#include "coach/reviews.hpp"
#include "limits/quota.hpp"
#include "protocol/request.hpp"
#include "rooms/rooms.hpp"

namespace crownhead::lobby {

/// Serves the requests for advice, and gives none on a game that two people are still playing.
class Coach {
 public:
  Coach(const World& world, Rooms& rooms, Quota& quota)
      : world_(world), rooms_(rooms), quota_(quota), reviews_(world, quota) {}

  void serve(const Reply& reply, const protocol::request::Position& asked);
  void serve(const Reply& reply, const protocol::request::Hint& hint);
  void serve(const Reply& reply, const protocol::request::ReviewGame& review);
  void serve(const Reply& reply, const protocol::request::ReviewLine& review);

  void part_with(const Connection& connection) { reviews_.unfollow(connection.id); }

 private:
  /// Answers `reply` with what `write` makes on another thread.
  void answer_later(Chore chore, const Reply& reply,
                    std::function<std::string(const engine::ShouldStop&)> write);

  const World& world_;
  Rooms& rooms_;
  Quota& quota_;
  Reviews reviews_;
};

}  // namespace crownhead::lobby
