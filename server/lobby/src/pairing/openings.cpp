#include "pairing/openings.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "room/due.hpp"

namespace crownhead::lobby {

Time Openings::pending_until(Time paired) const {
  return paired + limits_.grace + std::chrono::seconds{10};
}

void Openings::follow(const NoShow& pending, Searcher searcher, bool left) {
  Opening& opening = openings_.emplace_back(Opening{pending, std::move(searcher)});
  if (const room::Room* room = room_of(opening)) opening.deadline = first_move_due(*room);
  if (left) leave(opening);
}

std::optional<Time> Openings::first_move_due(const room::Room& room) const {
  if (!room::can_abort(room)) return std::nullopt;
  return room::due(room, limits_.grace).deadline->at;
}

const room::Room* Openings::room_of(const Opening& opening) const {
  const LiveRoom* live = rooms_.find(opening.searcher.game);
  return live && live->room ? &*live->room : nullptr;
}

void Openings::leave(Opening& opening) const {
  const room::Room* room = room_of(opening);
  opening.left = true;
  opening.left_early |= !room || room->status == Status::playing;
}

void Openings::leave(const Connection& connection) {
  for (Opening& opening : openings_) {
    if (opening.searcher.connection.get() == &connection) leave(opening);
  }
}

void Openings::leave(const PlayerId& player) {
  for (Opening& opening : openings_) {
    if (opening.pending.player == player) leave(opening);
  }
}

void Openings::tick() {
  for (const Opening& opening : openings_) {
    const GameId& game = opening.searcher.game;
    const LiveRoom* live = rooms_.find(game);
    if (live && !(live->audience.empty() && live->mailbox.empty())) continue;
    rooms_.submit(game, {.refused = [this, game](const Refusal& refusal) {
                    if (refusal.code == Code::no_such_game) note_deleted(game);
                  }});
  }
}

void Openings::note_deleted(const GameId& game) {
  for (Opening& opening : openings_) opening.deleted |= opening.searcher.game == game;
}

Openings::Findings Openings::review(const Conduct& conduct, Time now) {
  Findings findings;
  for (auto opening = openings_.begin(); opening != openings_.end();) {
    const bool done = review(*opening, conduct, now, findings) || now >= opening->pending.until;
    opening = done ? openings_.erase(opening) : std::next(opening);
  }
  return findings;
}

bool Openings::review(Opening& opening, const Conduct& conduct, Time now,
                      Findings& findings) const {
  if (opening.deleted) {
    findings.changes.push_back(opening.pending.lapsed());
    return true;
  }
  const room::Room* room = room_of(opening);
  if (!room) return false;
  const PlayerId& player = opening.pending.player;
  if (room->has_moved[*room->seat_of(Identity::of(player))] &&
      !std::exchange(opening.settled, true)) {
    const std::string network = network_of(opening.searcher.connection->address);
    std::ranges::move(conduct.pardons(player, network), std::back_inserter(findings.changes));
    findings.changes.push_back(opening.pending.lapsed());
  }
  if (room->status == Status::over) judge_end(opening, *room, now, findings);
  opening.deadline = first_move_due(*room);
  return !opening.deadline;
}

/// A player who never moved is excused only if the other kept them waiting and they waited, or if
/// the other left before they had had time to move.
void Openings::judge_end(const Opening& opening, const room::Room& room, Time now,
                         Findings& findings) const {
  const bool aborted = room.result->reason == Reason::aborted;
  const Seat seat = *room.seat_of(Identity::of(opening.pending.player));
  const bool resigned = room.result->reason == Reason::resigned && room.result->winner != seat;
  // A finished game's turn began at its end. Each first move is given half the grace time.
  const Duration spare = opening.deadline ? *opening.deadline - room.turn_began : limits_.grace;
  const bool early = spare > limits_.grace * 5 / 12;
  const bool kept_waiting = seat != room.turn() && !opening.left_early && !early;
  const bool deserted = early && room.called_off_by == other(seat);

  if (!opening.settled) {
    NoShow& verdict = findings.changes.emplace_back(opening.pending.lapsed());
    verdict.pending = false;
    if ((aborted || resigned) && !kept_waiting && !deserted) verdict.until = now + no_show_memory;
  }
  const bool there = !opening.left && opening.searcher.connection->has_open(opening.searcher.game);
  if (aborted && kept_waiting && spare <= Duration{0} && there && !room.next) {
    findings.stood_up.push_back(opening.searcher);
  }
}

}  // namespace crownhead::lobby
