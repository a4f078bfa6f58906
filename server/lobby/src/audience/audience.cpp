#include "audience/audience.hpp"

#include <algorithm>
#include <utility>

namespace crownhead::lobby {

Attendance& Attendance::operator+=(const Attendance& more) {
  for (const Seat seat : both_seats) seated[seat] |= more.seated[seat];
  asker |= more.asker;
  watchers += more.watchers;
  return *this;
}

void Audience::send(std::string message, const Connection* except) const {
  const Text text = std::make_shared<const std::string>(std::move(message));
  for_each([&](const Member& member) {
    if (member.connection.get() != except) member.connection->send(text);
  });
}

void Audience::add(const std::shared_ptr<Connection>& connection, const room::Room& room,
                   Time now) {
  const auto seat = room.seat_of(*connection->identity);
  (seat ? watchers_ : players_).erase(connection->id);
  (seat ? players_ : watchers_)[connection->id] = {connection, seat};
  note_absences(now);
}

void Audience::remove(ConnectionId id, Time now) {
  watchers_.erase(id);
  players_.erase(id);
  note_absences(now);
}

void Audience::follow(const room::Room& room, Time now) {
  if (seated_as_ == room.players && co_seated_as_ == room.co_holders) return;
  seated_as_ = room.players;
  co_seated_as_ = room.co_holders;
  std::vector<std::shared_ptr<Connection>> everyone;
  for_each([&](const Member& member) { everyone.push_back(member.connection); });
  for (const auto& connection : everyone) add(connection, room, now);
}

bool Audience::sits_here(Seat seat) const {
  return std::ranges::any_of(players_,
                             [&](const auto& entry) { return entry.second.seat == seat; });
}

bool Audience::asker_is_here(const room::Room& room) const {
  const auto asked = [&](const auto& entry) {
    return entry.second.connection->identity->is(room.seat_request->by);
  };
  return room.seat_request && std::ranges::any_of(watchers_, asked);
}

Attendance Audience::here(const room::Room& room) const {
  return {{sits_here(Seat::first), sits_here(Seat::second)}, asker_is_here(room), watchers_.size()};
}

bool Audience::set_elsewhere(const Attendance& attendance, Time now) {
  if (std::exchange(elsewhere_, attendance) == attendance) return false;
  note_absences(now);
  return true;
}

void Audience::note_absences(Time now) {
  for (const Seat seat : both_seats) {
    if (elsewhere_.seated[seat] || sits_here(seat)) {
      absent_since_[seat].reset();
    } else if (!absent_since_[seat]) {
      absent_since_[seat] = now;
    }
  }
}

BySeat<bool> Audience::present(const room::Room& room) const {
  if (room.settings.mode == Mode::same_screen) return {!absent_since_.first, !absent_since_.first};
  const auto is_present = [&](Seat seat) { return !absent_since_[seat] || room.is_computer(seat); };
  return {is_present(Seat::first), is_present(Seat::second)};
}

room::Presence Audience::presence(const room::Room& room) const {
  return {.absent_since = absent_since_, .asker = elsewhere_.asker || asker_is_here(room)};
}

}  // namespace crownhead::lobby
