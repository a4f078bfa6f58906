// The part of Rooms that acts without being asked: deadlines, the computer's moves and eviction.

#include <algorithm>

#include "room/due.hpp"
#include "rooms/rooms.hpp"

namespace crownhead::lobby {
namespace {

constexpr std::chrono::seconds kept_while_idle{60};

}  // namespace

void Rooms::schedule(LiveRoom& live) {
  const bool able = !stopped_ && !live.unreadable && !retries_.contains(live.id);
  const room::Due due = able ? room::due(*live.room, limits_.grace) : room::Due{};
  auto deadline = due.deadline ? std::optional{due.deadline->at} : std::nullopt;
  const bool ours = live.changed_here || (live.thinking && live.thinking->step == live.room->step);
  const bool leave_search =
      due.search && world_.cluster && !ours && journal_.now() < journal_.search_opens(*live.room);
  if (leave_search) {
    deadline = std::min(journal_.search_opens(*live.room), deadline.value_or(Time::max()));
  }
  schedule_deadline(live, deadline);
  schedule_search(live, due.search && !leave_search);
  schedule_idleness(live, live.audience.empty() && !live.thinking);
}

void Rooms::schedule_deadline(LiveRoom& live, std::optional<Time> at) {
  // Most moves put the deadline off. A room that is woken early only finds its next one.
  if (live.deadline && at && *live.deadline <= *at) return;
  if (live.deadline) deadlines_.erase({*live.deadline, live.id});
  live.deadline = at;
  if (!at) return;
  deadlines_.insert({*at, live.id});
  set_alarm();
}

void Rooms::schedule_search(LiveRoom& live, bool owed) {
  if (live.thinking && (!owed || live.thinking->step != live.room->step)) {
    world_.searcher.cancel(std::exchange(live.thinking, std::nullopt)->search);
  }
  if (!owed || live.thinking) return;

  const room::Room& room = *live.room;
  std::optional<Duration> time_left;
  if (room.clock_runs()) time_left = room.left_at(journal_.now())[room.turn()];
  const auto search = world_.searcher.start(
      {room.game, *room.settings.level, world_.random(), time_left},
      [this, &live](engine::Move move) { play_for_computer(live, std::move(move)); });
  if (search) {
    live.thinking = {*search, room.step};
  } else {
    retries_.insert(live.id);
  }
}

void Rooms::play_for_computer(LiveRoom& live, engine::Move move) {
  const Step step = std::exchange(live.thinking, std::nullopt)->step;
  const room::Command command{.action = room::command::ComputerMove{{step, std::move(move.path)}}};
  live.mailbox.push_back({.decide = [command](LiveRoom& current, const auto& circumstances) {
    return room::decide(*current.room, command, circumstances);
  }});
  pump(live);
}

void Rooms::schedule_idleness(LiveRoom& live, bool idle) {
  if (live.idle_since) idle_.erase({*std::exchange(live.idle_since, std::nullopt), live.id});
  if (!idle) return;
  live.idle_since = world_.clock.now();
  idle_.emplace(*live.idle_since, live.id);
}

void Rooms::set_alarm() {
  // While time stands no deadline comes nearer, and the next tick asks again.
  if (deadlines_.empty() || !journal_.time_runs()) return;
  alarm_.ring_by(world_.clock.now() + (deadlines_.begin()->at - journal_.now()));
}

void Rooms::ring() {
  const Time now = journal_.now();
  while (!deadlines_.empty() && deadlines_.begin()->at <= now) {
    LiveRoom& live = rooms_.at(deadlines_.begin()->game);
    schedule_deadline(live, std::nullopt);
    live.mailbox.emplace_back();
    pump(live);
  }
  set_alarm();
}

void Rooms::tick() {
  if (std::exchange(was_writable_, journal_.writable()) != journal_.writable()) {
    for (auto& [id, live] : rooms_) {
      if (live.room) publisher_.publish(live);
    }
  }
  for (const GameId& game : std::exchange(recounts_, {})) {
    if (LiveRoom* live = find(game); live && live->room) publisher_.recount(*live);
  }
  if (journal_.writable()) {
    for (const GameId& game : std::exchange(retries_, {})) wake(game);
  }
  const Instant long_ago = world_.clock.now() - kept_while_idle;
  while (!idle_.empty() && idle_.begin()->first <= long_ago) {
    drop(rooms_.at(idle_.begin()->second));
  }
}

void Rooms::stop() {
  stopped_ = true;
  for (auto& [id, live] : rooms_) schedule_search(live, false);
}

}  // namespace crownhead::lobby
