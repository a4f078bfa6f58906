#include "fakes/disk.hpp"

#include <algorithm>

namespace crownhead::fakes {

ports::Outcome Disk::append(const std::vector<ports::Append>& appends, Time now, Date date) {
  for (const ports::Append& append : appends) {
    const auto game = games.find(append.game);
    const Rev rev = game == games.end() ? 0 : std::ssize(game->second.events);
    if (rev != append.expected) return ports::Outcome::conflict;
  }
  time = std::max(time, now);
  for (const ports::Append& append : appends) {
    if (append.expected == 0) games[append.game] = {.number = ++games_made, .created = date};
    Game& game = games.at(append.game);
    for (const Seat seat : both_seats) {
      const PlayerId& player = append.summary.players[seat];
      if (!player.empty() && player != game.summary.players[seat]) game.listed_for.insert(player);
    }
    game.changed = date;
    game.events.insert(game.events.end(), append.events.begin(), append.events.end());
    game.summary = append.summary;
    if (witness) witness(append);
  }
  return ports::Outcome::stored;
}

std::vector<std::string> Disk::load(const GameId& game) const {
  const auto found = games.find(game);
  return found == games.end() ? std::vector<std::string>{} : found->second.events;
}

ports::DuePage Disk::due(const ports::DueQuery& query) const {
  ports::DuePage page{};
  for (const auto& [id, game] : games) {
    if (!game.summary.wake_at) continue;
    page.any_pending = true;
    if (*game.summary.wake_at > query.until) continue;
    const ports::Wake wake{*game.summary.wake_at, id};
    if (!query.after || wake > *query.after) page.wakes.push_back(wake);
  }
  std::ranges::sort(page.wakes);
  page.wakes.resize(std::min(page.wakes.size(), query.limit));
  return page;
}

std::vector<ports::Listing> Disk::list(const ports::ListQuery& query) const {
  std::vector<ports::Listing> listings;
  for (const auto& [id, game] : games) {
    const bool theirs =
        std::ranges::find_first_of(query.players, game.listed_for) != query.players.end();
    const bool finished = game.summary.status == Status::over;
    if (theirs && finished == query.finished.value_or(finished) &&
        (!query.before || game.number < *query.before)) {
      listings.push_back({game.number, id, game.created, game.summary});
    }
  }
  std::ranges::sort(listings, std::greater{}, &ports::Listing::number);
  listings.resize(std::min(listings.size(), query.limit));
  return listings;
}

std::vector<GameId> Disk::expire(const ports::Expiry& expiry) {
  std::erase_if(transfers, [&](const auto& entry) { return entry.second.expires <= expiry.now; });
  std::vector<GameId> deleted;
  for (const auto& [id, game] : games) {
    const Status status = game.summary.status;
    if ((status == Status::waiting && game.changed < expiry.waiting_before) ||
        (status == Status::over && game.changed < expiry.finished_before)) {
      deleted.push_back(id);
    }
  }
  for (const GameId& id : deleted) games.erase(id);
  return deleted;
}

Identity Disk::identify(const PlayerId& own) const {
  const auto found = tokens.find(own);
  return found == tokens.end() ? Identity::of(own) : found->second;
}

ports::Redeemed Disk::redeem(const std::string& digest, const Identity& receiver, Date now) {
  const auto offered = std::ranges::find_if(transfers, [&](const auto& entry) {
    return entry.second.digest == digest && entry.second.expires > now;
  });
  if (offered == transfers.end()) return ports::RedeemFailure::no_such_transfer;
  const auto both = ports::merged(receiver, offered->second.from);
  if (!both) return ports::RedeemFailure::too_many_devices;
  transfers.erase(offered);
  return tokens[receiver.own] = *both;
}

void Disk::forget(const Identity& identity) {
  tokens[identity.own] = {.own = identity.own};
  transfers.erase(identity.own);
  for (const PlayerId& player : identity.players) {
    const auto leads_there = [&](const auto& token) { return token.second.is(player); };
    if (identify(player).is(player) || std::ranges::any_of(tokens, leads_there)) continue;
    for (auto& [id, game] : games) game.listed_for.erase(player);
  }
}

}  // namespace crownhead::fakes
