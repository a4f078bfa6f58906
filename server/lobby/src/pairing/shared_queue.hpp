#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "cluster/herald.hpp"
#include "pairing/queue.hpp"
#include "protocol/answers.hpp"
#include "rooms/subscriptions.hpp"

namespace crownhead::lobby {

/// The queue of a cluster, whose tickets are in the store. In each round this lobby tells the store
/// which tickets it holds, learns what became of them, and pairs those that it can.
class SharedQueue final : public Queue {
 public:
  SharedQueue(const World& world, Herald& herald, Journal& journal, Rooms& rooms,
              Subscriptions& subscriptions)
      : world_(world),
        herald_(herald),
        journal_(journal),
        rooms_(rooms),
        subscriptions_(subscriptions) {}

  void enter(const Reply& reply, const engine::Variant& variant) override;
  void leave(const Connection& connection, std::function<void()> then) override;
  void withdraw(const BySeat<PlayerId>& players) override;
  void reidentify(const Connection& connection) override;
  void tick() override;
  std::size_t size() const override { return seekers_.size(); }

 private:
  struct Seeker {
    std::shared_ptr<Connection> connection;
    Identity identity;
    const engine::Variant* variant;
    Instant since;
    Instant confirmed;           ///< When the store last answered for it.
    std::optional<Reply> asked;  ///< Until its ticket is stored.
    bool leaving = false;
    bool seating = false;  ///< It is paired, and its game is being opened.
    /// What waits to learn whether it was paired.
    std::vector<std::function<void()>> afterwards;
  };

  Seeker* find(const Connection& connection);

  void begin_round();
  void end_round();
  void give_up_unconfirmed();
  void learn(const TicketId& ticket, bool dropped, const std::optional<QueueView>& view);
  void pair_all(const std::vector<Ticket>& waiting);
  void start_game(const Ticket& older, const Ticket& newer, const engine::Variant& variant);
  void seat(const TicketId& ticket, const GameId& game);

  /// Forgets a search, and tells its connection `why` unless it asked for the end.
  void end(const TicketId& ticket, std::optional<protocol::Withdrawal> why = std::nullopt);

  const World& world_;
  Herald& herald_;
  Journal& journal_;
  Rooms& rooms_;
  Subscriptions& subscriptions_;

  std::map<TicketId, Seeker> seekers_;
  std::vector<PlayerId> playing_;  ///< For the next round to withdraw.
  int awaited_ = 0;                ///< The answers that this round still needs from the store.
  bool another_round_ = false;
  bool has_news_ = false;  ///< This round may have ended other lobbies' tickets.
};

}  // namespace crownhead::lobby
