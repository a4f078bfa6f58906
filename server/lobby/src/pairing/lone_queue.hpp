#pragma once

#include <functional>
#include <list>
#include <memory>
#include <vector>

#include "pairing/queue.hpp"
#include "rooms/subscriptions.hpp"

namespace crownhead::lobby {

/// The queue of a lobby that has the store to itself, and so can keep its tickets in memory.
class LoneQueue final : public Queue {
 public:
  LoneQueue(const World& world, Journal& journal, Rooms& rooms, Subscriptions& subscriptions)
      : world_(world), journal_(journal), rooms_(rooms), subscriptions_(subscriptions) {}

  void enter(const Reply& reply, const engine::Variant& variant) override;
  void leave(const Connection& connection, std::function<void()> then) override;
  void withdraw(const BySeat<PlayerId>& players) override;
  void reidentify(const Connection& connection) override;
  void tick() override;
  std::size_t size() const override { return tickets_.size(); }

 private:
  struct Ticket {
    std::shared_ptr<Connection> connection;
    Identity identity;
    const engine::Variant* variant;
    Instant since;
    bool pairing = false;
    /// What waits for the pairing to be stored or to fail.
    std::vector<std::function<void()>> afterwards;
  };

  using Tickets = std::list<Ticket>;
  using Pair = BySeat<Tickets::iterator>;

  /// What comes of a pairing for its two searches.
  enum class Fate { paired, searching, lost };

  Tickets::iterator find(const Connection& connection);
  void withdraw(const std::shared_ptr<Connection>& connection);
  bool free(const Ticket& ticket) const;
  void pair_all();
  void start_game(Pair pair);
  void seat(Pair pair, const room::NewGame& game);
  void release(Pair pair, Fate fate);

  const World& world_;
  Journal& journal_;
  Rooms& rooms_;
  Subscriptions& subscriptions_;

  Tickets tickets_;  ///< Longest wait first.
  bool paused_ = false;
};

}  // namespace crownhead::lobby
