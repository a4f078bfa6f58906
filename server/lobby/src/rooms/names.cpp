#include "rooms/names.hpp"

#include <algorithm>

namespace crownhead::lobby {
namespace {

bool has_names_of(const LiveRoom& live, const BySeat<PlayerId>& players) {
  return std::ranges::all_of(both_seats, [&](Seat seat) {
    return players[seat].empty() || live.names.contains(players[seat]);
  });
}

}  // namespace

bool Names::lacks(const LiveRoom& live, const BySeat<PlayerId>& players) {
  if (live.room->settings.mode == Mode::quick) return false;
  const bool known = players == live.room->players ? live.seats_named : has_names_of(live, players);
  return live.names_outdated || !known;
}

void Names::follow(LiveRoom& live) {
  live.seats_named = has_names_of(live, live.room->players);
  for (const Seat seat : both_seats) {
    const auto found = live.names.find(live.room->players[seat]);
    live.seat_names[seat] = found == live.names.end() ? "" : found->second;
  }
}

bool Names::change_unannounced(const LiveRoom& live) {
  return live.room && live.room->settings.mode == Mode::tournament &&
         live.room->status == Status::over;
}

void Names::read(LiveRoom& live, const BySeat<PlayerId>& coming, std::function<void(bool)> done) {
  const BySeat<PlayerId>& seated = live.room->players;
  std::set wanted{seated.first, seated.second, coming.first, coming.second};
  wanted.erase("");
  forget(live);
  std::erase_if(live.names, [&](const auto& entry) { return !wanted.contains(entry.first); });
  for (const PlayerId& player : wanted) held_in_.emplace(player, live.id);
  live.names_outdated = false;

  const std::vector players(wanted.begin(), wanted.end());
  auto take = [this, &live, players,
               done = std::move(done)](const std::optional<std::vector<std::string>>& names) {
    if (!names) failed_.insert(live.id);
    const BySeat<std::string> shown = live.seat_names;
    for (std::size_t i = 0; i < players.size(); ++i)
      live.names[players[i]] = names ? (*names)[i] : "";
    follow(live);
    done(live.seat_names != shown);
  };
  if (live.room->settings.mode != Mode::tournament) return store_.names(players, std::move(take));
  tournaments_.entrant_names(live.id, [players, seated, coming, take](const auto& by_seat) {
    if (!by_seat) return take(std::nullopt);
    std::vector<std::string> names;
    names.reserve(players.size());
    for (const PlayerId& player : players) {
      names.push_back((*by_seat)[*Identity::of(player).seat_among(coming, seated)]);
    }
    take(names);
  });
}

void Names::forget(const LiveRoom& live) {
  for (const auto& [player, name] : live.names) held_in_.erase({player, live.id});
}

std::vector<GameId> Names::games_of(const PlayerId& player) const {
  std::vector<GameId> games;
  for (auto entry = held_in_.lower_bound({player, {}});
       entry != held_in_.end() && entry->first == player; ++entry) {
    games.push_back(entry->second);
  }
  return games;
}

}  // namespace crownhead::lobby
