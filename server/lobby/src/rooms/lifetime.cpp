// A room's way into memory and out of it.

#include <utility>

#include "protocol/answers.hpp"
#include "room/record.hpp"
#include "rooms/rooms.hpp"

namespace crownhead::lobby {
namespace {

constexpr std::chrono::seconds kept_while_idle{60};

}  // namespace

Rooms::Rooms(const World& world, const Limits& limits, Timers& timers, ServiceTime& time,
             Peers& peers, Journal& journal, Quota& quota)
    : world_(world),
      limits_(limits),
      time_(time),
      peers_(peers),
      journal_(journal),
      quota_(quota),
      deadlines_(world.clock, timers, time,
                 [this](LiveRoom& live) {
                   live.mailbox.emplace_back();
                   run(live);
                 }),
      computer_(world, [this](LiveRoom& live, room::Command move) {
        live.mailbox.push_back({.command = std::move(move)});
        run(live);
      }) {}

LiveRoom* Rooms::find_or_make(const GameId& game) {
  if (LiveRoom* live = find(game)) return live;
  if (!has_space()) return nullptr;
  if (cache_.size() >= limits_.rooms) drop(*cache_.longest_idle());
  return &cache_.add(game, time_.now());
}

void Rooms::start(const room::NewGame& game) {
  room::Room room = room::replay(game.events);
  world_.monitor.created(game.id, room.settings.mode);
  if (find(game.id)) return;
  if (LiveRoom* live = find_or_make(game.id)) {
    live->room = std::move(room);
    live->outdated = false;
    live->changed_here = true;
    live->audience.set_elsewhere(peers_.attendance(*live), time_.now());
    run(*live);
  }
}

void Rooms::seat(const GameId& game, std::vector<std::shared_ptr<Connection>> connections,
                 const std::function<void(bool)>& done) {
  auto open = [this, connections = std::move(connections), done](LiveRoom& live,
                                                                 const room::Change&) mutable {
    std::erase_if(connections, [&](const auto& connection) {
      return !connection->identity || !live.room->seat_of(*connection->identity);
    });
    subscriptions_.open(live, connections);
    done(true);
  };
  submit(
      game,
      {.then = std::move(open), .refused = [done](const Refusal&) { done(false); }, .fresh = true});
}

void Rooms::seat_rematch(const LiveRoom& old) {
  const GameId next = *old.room->next;
  std::vector<std::shared_ptr<Connection>> players;
  std::vector<std::shared_ptr<Connection>> looking_away;
  for (const auto& [id, member] : old.audience.players()) {
    players.push_back(member.connection);
    if (!member.in_view && !member.connection->has_open(next))
      looking_away.push_back(member.connection);
  }
  if (players.empty()) return;
  seat(next, std::move(players), [this, next, looking_away](bool /*opened*/) {
    for (const auto& connection : looking_away) subscriptions_.look(*connection, next, false);
  });
}

bool Rooms::in_view_here(const GameId& game, Seat seat) {
  const LiveRoom* live = find(game);
  return live && live->audience.in_view_here(seat);
}

/// Brings the room up to what the store holds, by the events after the first `known`.
void Rooms::load(LiveRoom& live, Rev known) {
  live.outdated = false;
  live.waiting = true;
  for (Task& task : live.mailbox) task.fresh = true;
  peers_.read(live.id, known, [this, &live, known](const std::optional<Tail>& tail) {
    // The game has expired, or the store has gone back to a backup.
    if (tail && tail->rev < known) return load(live, 0);
    take_in(live, known, tail);
    resume(live);
  });
}

void Rooms::take_in(LiveRoom& live, Rev known, const std::optional<Tail>& tail) {
  if (!tail) {
    live.outdated = true;
    if (live.room) retries_.insert(live.id);
    return live.refuse_all(cannot_read());
  }
  if (tail->rev == 0) {
    live.outdated = true;
    live.room.reset();
    live.audience.send(protocol::write_error(no_such_game(), live.id));
    subscriptions_.dismiss(live);
    return live.refuse_all(no_such_game());
  }
  if (tail->events.empty()) return;

  const std::optional<GameId> next = live.room ? live.room->next : std::nullopt;
  try {
    live.room =
        known == 0 ? room::read_room(tail->events) : room::read_on(*live.room, tail->events);
  } catch (const room::Unreadable& error) {
    // Most likely a later release wrote it. What the audience sees is no longer the game.
    live.audience.send(protocol::write_error(unreadable_game(), live.id));
    return mark_unreadable(live, error);
  }
  live.changed_here = false;
  live.audience.follow(*live.room, time_.now());
  live.audience.set_elsewhere(peers_.attendance(live), time_.now());
  publisher_.publish(live);
  if (live.room->next && live.room->next != next) seat_rematch(live);
}

void Rooms::mark_unreadable(LiveRoom& live, const room::Unreadable& cause) {
  live.unreadable = true;
  world_.monitor.unreadable(live.id, cause.what());
}

void Rooms::wake(const GameId& game) {
  const LiveRoom* live = find(game);
  if (!live || live->mailbox.empty()) submit(game, {});
}

void Rooms::reload(const GameId& game) {
  if (LiveRoom* live = find(game)) {
    live->outdated = true;
    // A command that is being stored may be the last task, so one more is needed to load the room.
    if (live->mailbox.empty() || live->mailbox.back().command) live->mailbox.emplace_back();
    run(*live);
  }
}

void Rooms::expect(const GameId& game, Rev rev) {
  LiveRoom* live = find(game);
  if (!live || rev <= (live->room ? live->room->rev : 0)) return;
  live->outdated = true;
  // With nobody to show it to, the load can wait for the next task.
  if (!live->audience.empty()) reload(game);
}

void Rooms::recount_peers(LiveRoom& live) {
  const bool changed = live.audience.set_elsewhere(peers_.attendance(live), time_.now());
  if (changed && !live.audience.empty()) subscriptions_.changed(live);
}

void Rooms::tick() {
  if (std::exchange(was_writable_, time_.writable()) != time_.writable()) {
    cache_.for_each_loaded([this](LiveRoom& live) { publisher_.publish(live); });
  }
  subscriptions_.tick();
  if (time_.writable()) {
    for (const GameId& game : std::exchange(retries_, {})) wake(game);
  }
  while (LiveRoom* idle = cache_.longest_idle(kept_while_idle)) drop(*idle);
  deadlines_.check();
}

void Rooms::drop(LiveRoom& live) {
  deadlines_.set(live, std::nullopt);
  computer_.cancel(live);
  peers_.forget(live);
  cache_.remove(live);
}

void Rooms::stop() {
  cache_.for_each_loaded([this](LiveRoom& live) { computer_.cancel(live); });
}

void Rooms::count(Census& census) {
  census.rooms = cache_.size();
  cache_.for_each_loaded([&](const LiveRoom& live) {
    if (live.room->status == Status::playing) ++census.playing[live.room->settings.mode];
  });
}

}  // namespace crownhead::lobby
