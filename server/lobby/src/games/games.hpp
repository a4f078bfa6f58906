#pragma once

#include "cluster/herald.hpp"
#include "limits/quota.hpp"
#include "pairing/queue.hpp"
#include "protocol/request.hpp"
#include "rooms/subscriptions.hpp"

namespace crownhead::lobby {

/// Serves the requests that are about one game, by turning each into an errand for its room.
class Games {
 public:
  Games(const World& world, Herald& herald, Journal& journal, Rooms& rooms,
        Subscriptions& subscriptions, Queue& queue, Quota& quota)
      : world_(world),
        herald_(herald),
        journal_(journal),
        rooms_(rooms),
        subscriptions_(subscriptions),
        queue_(queue),
        quota_(quota) {}

  void serve(const Reply& reply, const protocol::request::Create& create);
  void serve(const Reply& reply, const protocol::request::Open& open);
  void serve(const Reply& reply, const protocol::request::Join& join);
  void serve(const Reply& reply, const protocol::request::Close& close);
  void serve(const Reply& reply, const protocol::request::Move& move);
  void serve(const Reply& reply, const protocol::request::Resign& resign);
  void serve(const Reply& reply, const protocol::request::Offer& terms);
  void serve(const Reply& reply, const protocol::request::Accept& terms);
  void serve(const Reply& reply, const protocol::request::Decline& terms);
  void serve(const Reply& reply, const protocol::request::Claim& claim);
  void serve(const Reply& reply, const protocol::request::Say& say);
  void serve(const Reply& reply, const protocol::request::AskSeat& ask);
  void serve(const Reply& reply, const protocol::request::AnswerSeat& answer);
  void serve(const Reply& reply, const protocol::request::ReclaimSeat& reclaim);
  void serve(const Reply& reply, const protocol::request::History& history);

  /// Opens the game `next` for the players who have `old` open.
  void begin_rematch(const LiveRoom& old, const GameId& next);

  /// Sends a phrase to the room's audience, and gives the message.
  static Text pass_on(const LiveRoom& live, const notice::Said& said,
                      const Connection* except = nullptr);

 private:
  /// An action may depend on the room, as a move's cells do on which way up its board is.
  using ActionFor = std::function<room::command::Action(const room::Room&, const Identity&)>;

  /// The room's decision, unless one of the sender's limits forbids it.
  room::Decision decide(LiveRoom& live, Connection& connection, const room::Command& command,
                        const room::Circumstances& circumstances);

  void act(const Reply& reply, ActionFor action_for);
  void act(const Reply& reply, const room::command::Action& action);
  void acted(LiveRoom& live, const room::Change& change, const Reply& reply);
  room::command::Terms terms_of(const protocol::request::Terms& terms) const;

  const World& world_;
  Herald& herald_;
  Journal& journal_;
  Rooms& rooms_;
  Subscriptions& subscriptions_;
  Queue& queue_;
  Quota& quota_;
};

}  // namespace crownhead::lobby
