#include "pairing/lone_queue.hpp"

#include <algorithm>
#include <utility>

#include "protocol/answers.hpp"

namespace crownhead::lobby {

LoneQueue::Tickets::iterator LoneQueue::find(const Connection& connection) {
  return std::ranges::find(tickets_, &connection,
                           [](const Ticket& ticket) { return ticket.connection.get(); });
}

void LoneQueue::enter(const Reply& reply, const engine::Variant& variant) {
  const auto& connection = reply.connection();
  const auto held = find(*connection);
  if (held != tickets_.end() && held->variant == &variant) {
    return reply.answer(protocol::write_queued());
  }
  leave(*connection, [this, reply, connection, &variant] {
    if (connection->gone() || !connection->identity) return reply.finish();
    tickets_.push_back({connection, *connection->identity, &variant, world_.clock.now()});
    reply.answer(protocol::write_queued());
    pair_all();
  });
}

void LoneQueue::leave(const Connection& connection, std::function<void()> then) {
  const auto ticket = find(connection);
  if (ticket != tickets_.end() && ticket->pairing) {
    ticket->afterwards.emplace_back([this, connection = ticket->connection,
                                     then = std::move(then)] { leave(*connection, then); });
    return;
  }
  if (ticket != tickets_.end()) tickets_.erase(ticket);
  if (then) then();
}

void LoneQueue::withdraw(const BySeat<PlayerId>& players) {
  std::vector<std::shared_ptr<Connection>> theirs;
  for (const Ticket& ticket : tickets_) {
    if (ticket.identity.seat_among(players)) theirs.push_back(ticket.connection);
  }
  for (const auto& connection : theirs) withdraw(connection);
}

void LoneQueue::withdraw(const std::shared_ptr<Connection>& connection) {
  const auto ticket = find(*connection);
  if (ticket == tickets_.end()) return;
  if (ticket->pairing) {
    ticket->afterwards.emplace_back([this, connection] { withdraw(connection); });
    return;
  }
  tickets_.erase(ticket);
  connection->send(protocol::write_unqueued(protocol::Withdrawal::playing));
}

void LoneQueue::reidentify(const Connection& connection) {
  const auto ticket = find(connection);
  if (ticket != tickets_.end()) ticket->identity = *connection.identity;
}

void LoneQueue::tick() {
  paused_ = !journal_.writable();
  pair_all();
}

/// Whether neither this ticket nor another of the same player is being paired.
bool LoneQueue::free(const Ticket& ticket) const {
  return std::ranges::none_of(tickets_, [&](const Ticket& other) {
    return other.pairing && other.identity.overlaps(ticket.identity);
  });
}

void LoneQueue::pair_all() {
  if (paused_ || !rooms_.has_space()) return;
  for (auto older = tickets_.begin(); older != tickets_.end(); ++older) {
    if (older->pairing) continue;
    const auto newer = std::find_if(std::next(older), tickets_.end(), [&](const Ticket& ticket) {
      return !ticket.pairing && ticket.variant == older->variant &&
             !ticket.identity.overlaps(older->identity) && free(ticket);
    });
    if (newer == tickets_.end() || !free(*older)) continue;
    start_game({older, newer});
  }
}

void LoneQueue::start_game(Pair pair) {
  pair.first->pairing = pair.second->pairing = true;
  const room::NewGame game =
      quick_match(world_, *pair.first->variant,
                  {pair.first->identity.players.front(), pair.second->identity.players.front()},
                  journal_.now());

  journal_.commit({journal_.describe(game)}, [this, pair, game](Committed committed) {
    if (committed == Committed::stored) return seat(pair, game);
    paused_ = true;
    // If the game may exist, searching on could pair them twice.
    release(pair, committed == Committed::in_doubt ? Fate::lost : Fate::searching);
  });
}

void LoneQueue::seat(Pair pair, const room::NewGame& game) {
  rooms_.adopt(game);
  const auto open = [this, pair](LiveRoom& live, const room::Change& /*change*/) {
    std::vector<std::shared_ptr<Connection>> seated;
    for (const Seat seat : both_seats) {
      const Ticket& ticket = *pair[seat];
      world_.monitor.paired(world_.clock.now() - ticket.since);
      // It may have said hello as someone else meanwhile.
      if (ticket.connection->identity == ticket.identity) seated.push_back(ticket.connection);
    }
    subscriptions_.open(live, seated);
    release(pair, Fate::paired);
  };
  rooms_.submit(game.id, {.done = open, .refused = [this, pair](const Refusal& /*refusal*/) {
                            release(pair, Fate::lost);
                          }});
}

void LoneQueue::release(Pair pair, Fate fate) {
  if (fate != Fate::searching) {
    withdraw(BySeat<PlayerId>{pair.first->identity.players.front(),
                              pair.second->identity.players.front()});
  }
  std::vector<std::function<void()>> afterwards;
  for (const Seat seat : both_seats) {
    const auto ticket = pair[seat];
    std::ranges::move(std::exchange(ticket->afterwards, {}), std::back_inserter(afterwards));
    ticket->pairing = false;
    if (fate == Fate::lost) {
      ticket->connection->send(protocol::write_unqueued(protocol::Withdrawal::unavailable));
    }
    if (fate != Fate::searching) tickets_.erase(ticket);
  }
  for (const auto& then : afterwards) then();
}

}  // namespace crownhead::lobby
