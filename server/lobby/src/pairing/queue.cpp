#include "pairing/queue.hpp"

#include <utility>

#include "base/secrets.hpp"
#include "pairing/pairs.hpp"

namespace crownhead::lobby {
namespace {

using namespace std::chrono_literals;

constexpr TimeControl quick_match_clock{.start = {10min, 10min}, .increment = 5s};

/// Well before the store forgets a ticket, which holding it again would then add a second time.
constexpr Duration longest_unconfirmed = ticket_memory / 10;

}  // namespace

Queue::Search* Queue::find(const Connection& connection) {
  for (auto& [ticket, search] : searches_) {
    if (search.connection.get() == &connection && !search.leaving) return &search;
  }
  return nullptr;
}

void Queue::enter(const Reply& reply, const engine::Variant& variant) {
  const auto& connection = reply.connection();
  const Search* held = find(*connection);
  if (held && held->variant == &variant) return reply.answer(protocol::write_queued());
  leave(*connection, [this, reply, connection, &variant] {
    if (connection->gone() || !connection->identity) return reply.finish();
    const Instant now = world_.clock.now();
    searches_.emplace(new_secret(world_.random),
                      Search{connection, *connection->identity, &variant, now, now, reply});
    refresh();
  });
}

void Queue::leave(const Connection& connection, std::function<void()> then) {
  if (Search* search = find(connection)) {
    search->leaving = true;
    if (then) search->afterwards.push_back(std::move(then));
    refresh();
  } else if (then) {
    then();
  }
}

void Queue::withdraw(const BySeat<PlayerId>& players) {
  playing_.insert(playing_.end(), {players.first, players.second});
  refresh();
}

void Queue::reidentify(const Connection& connection) {
  if (Search* search = find(connection)) {
    search->identity = *connection.identity;
    refresh();
  }
}

void Queue::tick() {
  paused_ = false;
  refresh();
}

void Queue::refresh() {
  another_round_ = in_round_;
  if (in_round_) return;
  give_up_unconfirmed();

  QueueChange change{.now = time_.now(), .playing = std::exchange(playing_, {})};
  for (const auto& [ticket, search] : searches_) {
    if (search.seating) continue;
    if (search.leaving) {
      change.dropped.push_back(ticket);
    } else {
      change.held.push_back({ticket, std::string{search.variant->id}, search.identity.players});
    }
  }
  if (change.playing.empty() && change.dropped.empty() && change.held.empty()) return;

  in_round_ = true;
  tickets_.update_queue(change, [this, change](const auto& view) { end_round(change, view); });
}

void Queue::end_round(const QueueChange& change, const std::optional<QueueView>& view) {
  Paired paired;
  for (const TicketId& ticket : change.dropped) learn(ticket, true, view, paired);
  for (const Ticket& ticket : change.held) learn(ticket.id, false, view, paired);
  for (const auto& [game, tickets] : paired) seat(game, tickets);
  if (view && !paused_ && time_.runs() && rooms_.has_space()) {
    for (const auto& [older, newer] : find_pairs(view->waiting)) pair(*older, *newer);
  }
  if (!change.playing.empty()) peers_.announce(news::QueueChanged{});
  in_round_ = false;
  if (another_round_) refresh();
}

void Queue::give_up_unconfirmed() {
  const Instant long_ago = world_.clock.now() - longest_unconfirmed;
  std::erase_if(searches_, [&](const auto& entry) {
    const Search& search = entry.second;
    // The next round gives an answer to whoever waits for one.
    const bool awaited = search.asked || search.seating || !search.afterwards.empty();
    if (awaited || search.confirmed > long_ago) return false;
    if (!search.leaving) {
      search.connection->send(protocol::write_unqueued(protocol::Withdrawal::unavailable));
    }
    return true;
  });
}

void Queue::learn(const TicketId& ticket, bool dropped, const std::optional<QueueView>& view,
                  Paired& paired) {
  Search& search = searches_.at(ticket);
  const auto asked = std::exchange(search.asked, std::nullopt);
  if (!view) {
    // The ticket may be in the store all the same, so it stays until it is known to be dropped.
    if (asked) asked->refuse(cannot_store());
    search.leaving |= asked.has_value();
    if (!dropped) return;
    for (const auto& then : std::exchange(search.afterwards, {})) then();
    return;
  }
  if (asked) asked->answer(protocol::write_queued());
  search.confirmed = world_.clock.now();

  const auto ended = view->ended.find(ticket);
  if (ended == view->ended.end()) {
    if (dropped) end(ticket);
  } else if (ended->second.empty()) {
    end(ticket, protocol::Withdrawal::playing);
  } else {
    search.seating = true;
    paired[ended->second].push_back(ticket);
  }
}

/// Each pair is left to the lobby that holds its newer ticket.
void Queue::pair(const Ticket& older, const Ticket& newer) {
  const auto held = searches_.find(newer.id);
  if (held == searches_.end() || held->second.leaving) return;

  const engine::Variant* variant = held->second.variant;
  const BySeat<PlayerId> players{older.players.front(), newer.players.front()};
  const room::event::Created created{
      .settings = {Mode::quick, variant, variant->start(), std::nullopt, quick_match_clock},
      .players = world_.random() % 2 == 0 ? players : players.swapped(),
      .date = time_.date()};
  const auto game = room::create(new_game_id(world_.random), created, time_.now());
  tickets_.pair({older.id, newer.id}, journal_.describe(game), created.date,
                [this, game](Outcome outcome) {
                  if (outcome == Outcome::stored) rooms_.start(game);
                  paused_ |= outcome == Outcome::unknown;
                  // Whatever the outcome, it is the next round that tells who was paired.
                  peers_.announce(news::QueueChanged{});
                  refresh();
                });
}

void Queue::seat(const GameId& game, const std::vector<TicketId>& tickets) {
  std::vector<std::shared_ptr<Connection>> connections;
  for (const TicketId& ticket : tickets) {
    const Search& search = searches_.at(ticket);
    world_.monitor.paired(world_.clock.now() - search.since);
    connections.push_back(search.connection);
  }
  rooms_.seat(game, std::move(connections), [this, tickets](bool opened) {
    for (const TicketId& ticket : tickets) {
      opened ? end(ticket) : end(ticket, protocol::Withdrawal::unavailable);
    }
  });
}

void Queue::end(const TicketId& ticket, std::optional<protocol::Withdrawal> why) {
  const auto entry = searches_.extract(ticket);
  const Search& search = entry.mapped();
  if (why && !search.leaving) search.connection->send(protocol::write_unqueued(why));
  for (const auto& then : search.afterwards) then();
}

}  // namespace crownhead::lobby
