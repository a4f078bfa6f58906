#include "pairing/shared_queue.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/secrets.hpp"

namespace crownhead::lobby {
namespace {

/// Well before the store forgets a ticket, which holding it again would then add a second time.
constexpr Duration longest_unconfirmed = ticket_memory / 10;

}  // namespace

SharedQueue::Seeker* SharedQueue::find(const Connection& connection) {
  for (auto& [ticket, seeker] : seekers_) {
    if (seeker.connection.get() == &connection && !seeker.leaving) return &seeker;
  }
  return nullptr;
}

void SharedQueue::enter(const Reply& reply, const engine::Variant& variant) {
  const auto& connection = reply.connection();
  const Seeker* held = find(*connection);
  if (held && held->variant == &variant) return reply.answer(protocol::write_queued());
  leave(*connection, [this, reply, connection, &variant] {
    if (connection->gone() || !connection->identity) return reply.finish();
    const Instant now = world_.clock.now();
    seekers_.emplace(new_secret(world_.random),
                     Seeker{connection, *connection->identity, &variant, now, now, reply});
    begin_round();
  });
}

void SharedQueue::leave(const Connection& connection, std::function<void()> then) {
  if (Seeker* seeker = find(connection)) {
    seeker->leaving = true;
    if (then) seeker->afterwards.push_back(std::move(then));
    begin_round();
  } else if (then) {
    then();
  }
}

void SharedQueue::withdraw(const BySeat<PlayerId>& players) {
  playing_.insert(playing_.end(), {players.first, players.second});
  begin_round();
}

void SharedQueue::reidentify(const Connection& connection) {
  if (Seeker* seeker = find(connection)) {
    seeker->identity = *connection.identity;
    begin_round();
  }
}

void SharedQueue::tick() {
  begin_round();
}

void SharedQueue::begin_round() {
  another_round_ = awaited_ > 0;
  if (another_round_) return;
  give_up_unconfirmed();

  QueueChange change{.now = journal_.now(), .playing = std::exchange(playing_, {})};
  for (const auto& [ticket, seeker] : seekers_) {
    if (seeker.seating) continue;
    if (seeker.leaving) {
      change.dropped.push_back(ticket);
    } else {
      change.held.push_back({ticket, std::string{seeker.variant->id}, seeker.identity.players});
    }
  }
  if (change.playing.empty() && change.dropped.empty() && change.held.empty()) return;

  ++awaited_;
  has_news_ = !change.playing.empty();
  world_.cluster->store.update_queue(change, [this, change](const std::optional<QueueView>& view) {
    for (const TicketId& ticket : change.dropped) learn(ticket, true, view);
    for (const Ticket& ticket : change.held) learn(ticket.id, false, view);
    if (view && journal_.knows_time() && rooms_.has_space()) pair_all(view->waiting);
    end_round();
  });
}

void SharedQueue::end_round() {
  if (--awaited_ > 0) return;
  if (has_news_) herald_.tell(notice::site_topic, notice::QueueChanged{});
  if (another_round_) begin_round();
}

void SharedQueue::give_up_unconfirmed() {
  const Instant long_ago = world_.clock.now() - longest_unconfirmed;
  std::erase_if(seekers_, [&](const auto& entry) {
    const Seeker& seeker = entry.second;
    // The next round gives an answer to whoever waits for one.
    const bool awaited = seeker.asked || seeker.seating || !seeker.afterwards.empty();
    if (awaited || seeker.confirmed > long_ago) return false;
    if (!seeker.leaving) {
      seeker.connection->send(protocol::write_unqueued(protocol::Withdrawal::unavailable));
    }
    return true;
  });
}

void SharedQueue::learn(const TicketId& ticket, bool dropped,
                        const std::optional<QueueView>& view) {
  Seeker& seeker = seekers_.at(ticket);
  const auto asked = std::exchange(seeker.asked, std::nullopt);
  if (!view) {
    // The ticket may be in the store all the same, so it stays until it is known to be dropped.
    if (asked) asked->refuse(cannot_store());
    seeker.leaving |= asked.has_value();
    if (!dropped) return;
    for (const auto& then : std::exchange(seeker.afterwards, {})) then();
    return;
  }
  if (asked) asked->answer(protocol::write_queued());
  seeker.confirmed = world_.clock.now();

  const auto ended = view->ended.find(ticket);
  if (ended == view->ended.end()) {
    if (dropped) end(ticket);
  } else if (ended->second.empty()) {
    end(ticket, protocol::Withdrawal::playing);
  } else {
    seat(ticket, ended->second);
  }
}

/// Every lobby finds the same pairs, and leaves each to the one that holds its newer ticket.
void SharedQueue::pair_all(const std::vector<Ticket>& waiting) {
  std::set<PlayerId> paired;
  const auto free = [&](const Ticket& ticket) {
    return std::ranges::none_of(ticket.players,
                                [&](const PlayerId& player) { return paired.contains(player); });
  };
  for (auto older = waiting.begin(); older != waiting.end(); ++older) {
    if (!free(*older)) continue;
    const auto newer = std::find_if(std::next(older), waiting.end(), [&](const Ticket& ticket) {
      return ticket.variant == older->variant && free(ticket) &&
             std::ranges::find_first_of(ticket.players, older->players) == ticket.players.end();
    });
    if (newer == waiting.end()) continue;
    paired.insert(older->players.begin(), older->players.end());
    paired.insert(newer->players.begin(), newer->players.end());
    const auto held = seekers_.find(newer->id);
    if (held != seekers_.end() && !held->second.leaving) {
      start_game(*older, *newer, *held->second.variant);
    }
  }
}

void SharedQueue::start_game(const Ticket& older, const Ticket& newer,
                             const engine::Variant& variant) {
  const room::NewGame game =
      quick_match(world_, variant, {older.players.front(), newer.players.front()}, journal_.now());
  ++awaited_;
  has_news_ = true;
  // Whatever the outcome, it is the next round that tells who was paired.
  world_.cluster->store.pair({older.id, newer.id}, journal_.describe(game), world_.date(),
                             [this, game](Outcome outcome) {
                               if (outcome == Outcome::stored) rooms_.adopt(game);
                               another_round_ |= outcome != Outcome::unknown;
                               end_round();
                             });
}

void SharedQueue::seat(const TicketId& ticket, const GameId& game) {
  seekers_.at(ticket).seating = true;
  const auto open = [this, ticket](LiveRoom& live, const room::Change& /*change*/) {
    const Seeker& seeker = seekers_.at(ticket);
    world_.monitor.paired(world_.clock.now() - seeker.since);
    // It may have said hello as someone else meanwhile.
    if (seeker.connection->identity == seeker.identity) {
      subscriptions_.open(live, {&seeker.connection, 1});
    }
    end(ticket);
  };
  const auto fail = [this, ticket](const Refusal& /*refusal*/) {
    end(ticket, protocol::Withdrawal::unavailable);
  };
  rooms_.submit(game, {.done = open, .refused = fail, .checked = true});
}

void SharedQueue::end(const TicketId& ticket, std::optional<protocol::Withdrawal> why) {
  const auto entry = seekers_.extract(ticket);
  const Seeker& seeker = entry.mapped();
  if (why && !seeker.leaving) seeker.connection->send(protocol::write_unqueued(why));
  for (const auto& then : seeker.afterwards) then();
}

}  // namespace crownhead::lobby
