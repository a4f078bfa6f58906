#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "ports/player_store.hpp"
#include "ports/shared_store.hpp"

namespace crownhead::fakes {

/// What outlives a crash. Each function does at once what the store's of the same name promises.
struct Disk {
  struct Game {
    std::int64_t number;
    Date created;
    Date changed;
    std::vector<std::string> events;
    ports::Summary summary;
    std::set<PlayerId> listed_for;
  };

  struct Search {
    ports::Ticket ticket;
    Time held_at;
    std::optional<GameId> game;  ///< Once it has ended.
  };

  std::map<GameId, Game> games;
  std::int64_t games_made = 0;
  Time time;
  std::map<PlayerId, Identity> tokens;
  std::map<PlayerId, ports::Transfer> transfers;  ///< By the token that offered each.
  std::vector<Search> searches;
  std::optional<Date> advanced;
  std::optional<Date> someone_off_bus;

  /// Told of each append as it becomes durable.
  std::function<void(const ports::Append&)> witness;
  /// Told of each ticket as it joins the queue.
  std::function<void(const ports::Ticket&)> ticket_witness;

  ports::Outcome append(const std::vector<ports::Append>& appends, Time now, Date date);
  std::vector<std::string> load(const GameId& game) const;
  ports::DuePage due(const ports::DueQuery& query) const;
  std::vector<ports::Listing> list(const ports::ListQuery& query) const;
  std::vector<GameId> expire(const ports::Expiry& expiry);

  Identity identify(const PlayerId& own) const;
  ports::Redeemed redeem(const std::string& digest, const Identity& receiver, Date now);
  void forget(const Identity& identity);

  ports::TimeReading keep_time(bool on_bus, Date date);
  ports::Tail tail(const GameId& game, Rev known) const;
  ports::QueueView update_queue(const ports::QueueChange& change);
  ports::Outcome pair(const BySeat<ports::TicketId>& tickets, const ports::Append& game, Date date);

 private:
  Search* find_search(const ports::TicketId& id);
  void withdraw(const std::vector<PlayerId>& players);
};

}  // namespace crownhead::fakes
