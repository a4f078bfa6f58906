#include "audience/game_audience.hpp"

#include <algorithm>
#include <utility>

namespace crownhead::lobby {

Attendance& Attendance::operator+=(const Attendance& more) {
  for (const Seat seat : both_seats) {
    seated[seat] |= more.seated[seat];
    in_view[seat] |= more.in_view[seat];
  }
  asker |= more.asker;
  watchers += more.watchers;
  return *this;
}

const Connection* GameAudience::first_unless_from(const std::string& address) const {
  const auto from_there = [&](const auto& entry) {
    return entry.second.connection->address == address;
  };
  if (empty() || std::ranges::any_of(players_, from_there) ||
      std::ranges::any_of(watchers_, from_there)) {
    return nullptr;
  }
  return (players_.empty() ? watchers_ : players_).begin()->second.connection.get();
}

void GameAudience::send(std::string message, const Connection* except) const {
  const Text text = std::make_shared<const std::string>(std::move(message));
  for_each([&](const Member& member) {
    if (member.connection.get() != except) member.connection->send(text);
  });
}

void GameAudience::add(const std::shared_ptr<Connection>& connection, const room::Room& room,
                       Time now) {
  place(connection, room);
  note_absences(now);
}

void GameAudience::place(const std::shared_ptr<Connection>& connection, const room::Room& room) {
  const auto seat = room.seat_of(*connection->identity);
  const Member* before = find(connection->id);
  const bool in_view = !before || before->in_view;
  (seat ? watchers_ : players_).remove(connection->id);
  (seat ? players_ : watchers_).add({connection, seat, in_view});
}

void GameAudience::remove(ConnectionId id, Time now) {
  watchers_.remove(id);
  players_.remove(id);
  note_absences(now);
}

GameAudience::Member* GameAudience::find(ConnectionId id) {
  return (players_.has(id) ? players_ : watchers_).find(id);
}

bool GameAudience::look(ConnectionId id, bool in_view) {
  Member* member = find(id);
  return member && std::exchange(member->in_view, in_view) != in_view;
}

bool GameAudience::in_view_here(const PlayerId& player) const {
  return std::ranges::any_of(players_, [&](const auto& entry) {
    return entry.second.in_view && entry.second.connection->identity->is(player);
  });
}

BySeat<bool> GameAudience::in_view(const room::Room& room) const {
  BySeat<bool> in_view = elsewhere_.in_view;
  // A seat that is not shared shows who looks, and no ids need be compared.
  for (const auto& [id, member] : players_) {
    if (member.in_view && room.co_holders[*member.seat].empty()) in_view[*member.seat] = true;
  }
  for (const Seat seat : both_seats)
    in_view[seat] = in_view[seat] || in_view_here(room.players[seat]);
  return in_view;
}

void GameAudience::follow(const room::Room& room, Time now) {
  if (seated_as_ == room.players && co_seated_as_ == room.co_holders) return;
  seated_as_ = room.players;
  co_seated_as_ = room.co_holders;
  reseat(room, now);
}

void GameAudience::reseat(const room::Room& room, Time now) {
  std::vector<std::shared_ptr<Connection>> everyone;
  for_each([&](const Member& member) { everyone.push_back(member.connection); });
  for (const auto& connection : everyone) place(connection, room);
  note_absences(now);
}

bool GameAudience::sits_here(Seat seat) const {
  return std::ranges::any_of(players_,
                             [&](const auto& entry) { return entry.second.seat == seat; });
}

bool GameAudience::asker_is_here(const room::Room& room) const {
  const auto asked = [&](const auto& entry) {
    return entry.second.connection->identity->is(room.seat_request->by);
  };
  return room.seat_request && std::ranges::any_of(watchers_, asked);
}

Attendance GameAudience::here(const room::Room& room) const {
  return {{sits_here(Seat::first), sits_here(Seat::second)},
          asker_is_here(room),
          watchers_.size(),
          {in_view_here(room.players.first), in_view_here(room.players.second)}};
}

bool GameAudience::set_elsewhere(const Attendance& attendance, Time now) {
  if (std::exchange(elsewhere_, attendance) == attendance) return false;
  note_absences(now);
  return true;
}

void GameAudience::note_absences(Time now) {
  for (const Seat seat : both_seats) {
    if (elsewhere_.seated[seat] || sits_here(seat)) {
      absent_since_[seat].reset();
    } else if (!absent_since_[seat]) {
      absent_since_[seat] = now;
    }
  }
}

BySeat<bool> GameAudience::present(const room::Room& room) const {
  if (room.settings.mode == Mode::same_screen) return {!absent_since_.first, !absent_since_.first};
  const auto is_present = [&](Seat seat) { return !absent_since_[seat] || room.is_computer(seat); };
  return {is_present(Seat::first), is_present(Seat::second)};
}

room::Presence GameAudience::presence(const room::Room& room) const {
  return {.absent_since = absent_since_, .asker = elsewhere_.asker || asker_is_here(room)};
}

}  // namespace crownhead::lobby
