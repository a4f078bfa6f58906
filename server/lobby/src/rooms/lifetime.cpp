// A room's way into memory and out of it.

#include <algorithm>
#include <utility>

#include "protocol/answers.hpp"
#include "room/record.hpp"
#include "rooms/rooms.hpp"

namespace crownhead::lobby {
namespace {

constexpr std::chrono::seconds kept_while_idle{60};

/// So many events are replayed in under a millisecond.
constexpr std::size_t events_at_a_time = 200;

/// A room from all its events, with its routes if it is in play. Nothing if it is told to stop.
std::optional<std::pair<room::Room, std::vector<engine::Move>>> replay(
    std::span<const std::string> events, const engine::ShouldStop& should_stop) {
  room::Room room = room::read_room(events.first(1));
  for (events = events.subspan(1); !events.empty();) {
    if (should_stop()) return std::nullopt;
    const std::size_t count = std::min(events.size(), events_at_a_time);
    room = room::read_on(std::move(room), events.first(count));
    events = events.subspan(count);
  }
  auto routes = room.status == Status::playing
                    ? room.game.routes(protocol::most_routes, should_stop)
                    : std::vector<engine::Move>{};
  if (!routes) return std::nullopt;
  return std::pair{std::move(room), *std::move(routes)};
}

}  // namespace

Rooms::Rooms(const World& world, const Limits& limits, Timers& timers, ServiceTime& time,
             Peers& peers, Journal& journal, Quota& quota)
    : world_(world),
      limits_(limits),
      time_(time),
      peers_(peers),
      journal_(journal),
      quota_(quota),
      deadlines_(world.clock, timers, time, [this](LiveRoom& live) { enqueue(live, {}); }),
      computer_(world, [this](LiveRoom& live, std::optional<room::Command> move) {
        if (!move) retries_.insert(live.id);
        enqueue(live, {.command = std::move(move)});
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
    // One that begins in an explosive position is left to be loaded when it is opened.
    if (!live->routes.prepare(room)) return drop(*live);
    live->room = std::move(room);
    live->outdated = false;
    live->changed_here = true;
    live->audience.set_elsewhere(peers_.attendance(*live), time_.now());
    run(*live);
  }
}

void Rooms::seat(const GameId& game, std::vector<std::shared_ptr<Connection>> connections,
                 const std::function<void(bool)>& done) {
  const std::string address = connections.empty() ? "" : connections.front()->address;
  auto open = [this, connections = std::move(connections), done](LiveRoom& live,
                                                                 const room::Change&) mutable {
    std::erase_if(connections, [&](const auto& connection) {
      return !connection->identity || !live.room->seat_of(*connection->identity);
    });
    subscriptions_.open(live, connections);
    done(true);
  };
  submit(game, {.then = std::move(open),
                .refused = [done](const Refusal&) { done(false); },
                .address = address,
                .fresh = true});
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

bool Rooms::in_view_here(const GameId& game, const PlayerId& player) {
  const LiveRoom* live = find(game);
  return live && live->audience.in_view_here(player);
}

/// Brings the room up to what the store holds, by the events after the first `known`.
void Rooms::load(LiveRoom& live, Rev known) {
  live.outdated = false;
  live.waiting = true;
  for (RoomTask& task : live.mailbox) task.fresh = true;
  peers_.read(live.id, known, [this, &live, known](std::optional<Tail> tail) {
    // The game has expired, or the store has gone back to a backup.
    if (tail && tail->rev < known) return load(live, 0);
    if (!tail) {
      fail_to_load(live, cannot_read());
    } else if (tail->rev == 0) {
      expire(live);
    } else if (!replay_here(live, known, tail->events)) {
      return known == 0 ? replay_elsewhere(live, std::move(tail->events)) : load(live, 0);
    }
    resume(live);
  });
}

void Rooms::expire(LiveRoom& live) {
  live.room.reset();
  live.audience.send(protocol::write_error(no_such_game(), live.id));
  subscriptions_.dismiss(live);
  fail_to_load(live, no_such_game());
}

void Rooms::fail_to_load(LiveRoom& live, const Refusal& refusal) {
  live.outdated = true;
  if (live.room) retries_.insert(live.id);
  live.refuse_all(refusal);
}

/// False, having changed nothing, if the events are too many or lead to an explosive position.
bool Rooms::replay_here(LiveRoom& live, Rev known, const std::vector<std::string>& events) try {
  if (events.empty()) return true;
  if (events.size() > events_at_a_time) return false;
  room::Room room = known == 0 ? room::read_room(events) : room::read_on(*live.room, events);
  if (!live.routes.prepare(room)) return false;
  take_in(live, std::move(room));
  return true;
} catch (const room::Unreadable& error) {
  load_damaged(live, error);
  return true;
}

void Rooms::replay_elsewhere(LiveRoom& live, std::vector<std::string> events) {
  const auto refused = [this, &live](const Refusal& refusal) {
    fail_to_load(live, refusal);
    resume(live);
  };
  // Many loads may have begun while the address still had room.
  if (const auto refusal = quota_.refuse_memory(live.owner.address); refusal && !live.room) {
    return refused(*refusal);
  }
  std::size_t bytes = 0;
  for (const std::string& event : events) bytes += sizeof(std::string) + event.size();

  auto work = [this, &live, events = std::move(events)](const engine::ShouldStop& should_stop,
                                                        const Task::Post&) -> Task::Callback {
    try {
      return [this, &live, replayed = replay(events, should_stop)]() mutable {
        auto& [room, routes] = *replayed;
        if (!routes.empty()) live.routes.keep(room.game, std::move(routes));
        take_in(live, std::move(room));
        resume(live);
      };
    } catch (const room::Unreadable& error) {
      return [this, &live, error] {
        load_damaged(live, error);
        resume(live);
      };
    }
  };
  world_.scheduler.submit({.owner = live.owner,
                           .priority = Priority::live,
                           .bytes = bytes,
                           .working_bytes = Routes::working_bytes,
                           .work = std::move(work),
                           .refused = refused});
}

void Rooms::take_in(LiveRoom& live, room::Room room) {
  const bool rematched = room.next && (!live.room || live.room->next != room.next);
  live.room = std::move(room);
  live.snapshot.reset();
  live.changed_here = false;
  follow_seats(live);
  live.audience.set_elsewhere(peers_.attendance(live), time_.now());
  // Otherwise the task that is waiting has the names read, and the room published then.
  if (!Names::lacks(live, live.room->players)) publisher_.publish(live);
  if (rematched) seat_rematch(live);
}

/// The task at the head of the mailbox is then begun again.
void Rooms::read_names(LiveRoom& live, const BySeat<PlayerId>& coming) {
  live.waiting = true;
  names_.read(live, coming, [this, &live](bool changed) {
    changed ? publisher_.republish(live) : publisher_.publish(live);
    resume(live);
  });
}

void Rooms::rename(const PlayerId& player) {
  for (const GameId& game : names_.games_of(player)) outdate_names(game);
}

void Rooms::outdate_names(const GameId& game) {
  LiveRoom* live = find(game);
  if (live && !std::exchange(live->names_outdated, true) && !live->audience.empty())
    enqueue(*live, {});
}

void Rooms::load_damaged(LiveRoom& live, const room::Unreadable& cause) {
  // Most likely a later release wrote it. What the audience sees is no longer the game.
  live.audience.send(protocol::write_error(unreadable_game(), live.id));
  mark_unreadable(live, cause);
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
    if (live->mailbox.empty() || live->mailbox.back().command) return enqueue(*live, {});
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
  for (const GameId& game : names_.take_failed()) outdate_names(game);
  if (time_.writable()) {
    for (const GameId& game : std::exchange(retries_, {})) wake(game);
  }
  while (LiveRoom* idle = cache_.longest_idle(kept_while_idle)) drop(*idle);
  deadlines_.check();
}

void Rooms::drop(LiveRoom& live) {
  deadlines_.set(live, std::nullopt);
  computer_.cancel(live);
  names_.forget(live);
  peers_.forget(live);
  cache_.remove(live);
}

void Rooms::stop() {
  cache_.for_each_loaded([this](LiveRoom& live) { computer_.cancel(live); });
}

void Rooms::count(Statistics& statistics) {
  statistics.rooms = cache_.size();
  cache_.for_each_loaded([&](const LiveRoom& live) {
    if (live.room->status == Status::playing) ++statistics.playing[live.room->settings.mode];
  });
}

}  // namespace crownhead::lobby
