#pragma once

#include "coach/reviews.hpp"
#include "protocol/request.hpp"
#include "rooms/rooms.hpp"

namespace crownhead::lobby {

/// Serves the requests for advice, and gives none on a game that two people are still playing.
class Coach {
 public:
  Coach(const World& world, Rooms& rooms) : world_(world), rooms_(rooms), reviews_(world) {}

  void serve(const Reply& reply, const protocol::request::Hint& hint);
  void serve(const Reply& reply, const protocol::request::ReviewGame& review);
  void serve(const Reply& reply, const protocol::request::ReviewLine& review);

  void part_with(const Connection& connection) { reviews_.unfollow(connection.id); }

 private:
  /// Plays through a line that was sent, on any thread. Nothing if it is told to stop.
  Finish trace(const protocol::request::ReviewLine& review, Reviews::Serial serial,
               const engine::ShouldStop& should_stop);

  const World& world_;
  Rooms& rooms_;
  Reviews reviews_;
};

}  // namespace crownhead::lobby
