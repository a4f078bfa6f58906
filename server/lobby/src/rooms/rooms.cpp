// A task's way through its room. A move reads from top to bottom.

#include "rooms/rooms.hpp"

#include <algorithm>
#include <utility>

#include "base/secrets.hpp"
#include "notifications/occasions.hpp"
#include "room/due.hpp"

namespace crownhead::lobby {

void Rooms::submit(const GameId& game, RoomTask task) {
  LiveRoom* live = find(game);
  if (!live) {
    if (!is_game_id(game)) return task.refuse(no_such_game());
    if (const auto refusal = quota_.refuse_memory(task.owner().address))
      return task.refuse(*refusal);
    live = find_or_make(game);
  }
  if (!live || live->mailbox.size() >= limits_.mailbox) return task.refuse(server_full());
  if (live->owner.address.empty()) live->owner = task.owner();
  // Tasks that come together share one read, or a crowd could keep the room reading for good.
  if (live->mailbox.empty() && Names::change_unannounced(*live)) live->names_outdated = true;
  enqueue(*live, std::move(task));
}

void Rooms::look(const Reply& reply, const GameId& game, std::function<void(LiveRoom&)> at) {
  submit(game, {.reply = reply,
                .then = [at = std::move(at)](LiveRoom& live, const room::Change&) { at(live); }});
}

void Rooms::enqueue(LiveRoom& live, RoomTask task) {
  task.arrived = world_.clock.now();
  if (time_.known()) task.arrived_at = time_.now();
  live.mailbox.push_back(std::move(task));
  run(live);
}

void Rooms::run(LiveRoom& live) {
  if (live.running) return;
  cache_.set_idle(live, false);
  live.running = true;
  while (!live.waiting && !live.mailbox.empty()) run_next(live);
  live.running = false;
  peers_.report(live);
  if (live.waiting) return;
  if (!live.room && !live.unreadable) return drop(live);
  plan(live);
}

void Rooms::run_next(LiveRoom& live) {
  if (live.unreadable) return live.refuse_all(unreadable_game());
  if (live.outdated) return load(live, live.room ? live.room->rev : 0);

  const room::Room& room = *live.room;
  if (Names::lacks(live, room.players)) return read_names(live, room.players);
  const RoomTask& task = live.mailbox.front();
  if (task.command && !time_.known()) {
    live.waiting = true;
    if (time_.stopped()) return;
    return time_.sync([this, &live](bool known) {
      if (!known) fail(live, Committed::failed);
      resume(live);
    });
  }

  // A peer that began the turn may be a moment ahead of this lobby.
  const Time now = std::max(time_.now(), room.turn_began);
  const bool jumps = task.command && room.status == Status::playing && room.game.must_jump();
  const room::Circumstances circumstances{
      .now = now,
      .date = time_.date(),
      .presence = live.audience.presence(room),
      .grace = limits_.grace,
      .most_events = limits_.events_per_game,
      .waited = task.waited(now, world_.clock.now()),
      .jumps = jumps ? live.routes.in(room.game) : std::span<const engine::Move>{}};
  room::Events overdue = room::settle(room, circumstances);
  // A game whose end could not be stored can still be looked at.
  if (!overdue.empty() && (task.command || !retries_.contains(live.id))) {
    return append(live, {std::move(overdue)}, false);
  }

  room::Decision decision = task.command ? decide(live, task, circumstances) : room::Change{};
  auto* change = std::get_if<room::Change>(&decision);
  if (change && !change->events.empty()) return append(live, std::move(*change), true);
  if (!task.fresh && peers_.may_be_ahead()) return load(live, room.rev);
  change ? finish_task(live, *change) : live.take_task().refuse(std::get<Refusal>(decision));
}

/// The room's decision, unless one of the sender's limits forbids it.
room::Decision Rooms::decide(LiveRoom& live, const RoomTask& task,
                             const room::Circumstances& circumstances) {
  if (!task.reply) return room::decide(*live.room, *task.command, circumstances);

  Connection& sender = *task.reply->connection();
  room::Decision decision = room::decide(*live.room, *task.command, circumstances);
  if (const auto* change = std::get_if<room::Change>(&decision)) {
    auto refusal = subscriptions_.refuse_to_open(sender, live.id);
    if (!refusal && change->rematch) refusal = quota_.spend_new_game(sender);
    const bool grows = !change->events.empty() && !change->has<room::event::Ended>();
    if (!refusal && grows && live.room->rev >= limits_.events_in_long_game) {
      refusal = quota_.refuse_memory(sender.address);
    }
    if (!refusal && !change->events.empty()) refusal = quota_.spend_change(sender);
    if (refusal) return *refusal;
    if (!live.room->between_people()) live.owner = sender.owner();
  }
  return decision;
}

void Rooms::append(LiveRoom& live, room::Change change, bool ends_task) {
  std::vector<Append> appends;
  try {
    const room::Room coming = room::foresee(*live.room, change.events);
    if (Names::lacks(live, coming.players)) return read_names(live, coming.players);
    if (!live.routes.prepare(coming)) return list_routes(live, coming.game);
    appends = describe(live, change, coming, ends_task);
  } catch (const room::Unreadable& error) {
    return mark_unreadable(live, error);  // Damage can leave a game that loads, and cannot go on.
  }

  live.waiting = true;
  auto committed = [this, &live, change = std::move(change), ends_task](Committed outcome) {
    if (outcome == Committed::stored) {
      apply(live, change);
      ends_task ? finish_task(live, change) : publisher_.publish(live);
    } else {
      fail(live, outcome);
    }
    resume(live);
  };
  journal_.commit(std::move(appends), std::move(committed));
}

/// What to store for a change, with the notifications that it calls for.
std::vector<Append> Rooms::describe(const LiveRoom& live, const room::Change& change,
                                    const room::Room& coming, bool ends_task) const {
  std::vector<Append> appends;
  appends.push_back(journal_.describe(live.id, live.room->rev, change.events, coming));
  if (change.rematch) appends.push_back(journal_.describe(*change.rematch));
  if (!world_.pusher) return appends;

  const RoomTask& task = live.mailbox.front();
  const bool asked = ends_task && task.reply;
  BySeat<bool> aware = live.audience.in_view(*live.room);
  const auto actor = asked ? coming.seat_of(task.command->by) : std::nullopt;
  if (actor) aware[*actor] = true;
  appends.front().notifications = notifications_of_change(*live.room, coming, aware);
  if (change.rematch) {
    appends.back().notifications =
        notifications_of_start(room::replay(change.rematch->events), aware.swapped());
  }
  for (Append& append : appends) {
    if (!asked || append.notifications.empty()) continue;
    append.notify_after = quota_.pace_notifications(*task.reply->connection());
  }
  return appends;
}

/// Has an explosive position's routes listed, and then the task that leads to it decided again.
/// That is before the change is stored, so that the wait is on nobody's clock.
void Rooms::list_routes(LiveRoom& live, const engine::Game& coming) {
  auto list = [this, &live, coming](const engine::ShouldStop& should_stop, const Task::Post&) {
    return [this, &live, coming, moves = coming.routes(protocol::most_routes, should_stop)] {
      live.routes.keep(coming, *moves);
      resume(live);
    };
  };
  const auto refused = [this, &live](const Refusal& refusal) {
    retries_.insert(live.id);
    live.take_task().refuse(refusal);
    resume(live);
  };
  const RoomTask& task = live.mailbox.front();
  live.waiting = true;
  world_.scheduler.submit({.owner = task.reply ? task.owner() : live.owner,
                           .priority = Priority::live,
                           .bytes = coming.bytes(),
                           .working_bytes = Routes::working_bytes,
                           .work = std::move(list),
                           .refused = refused});
}

void Rooms::apply(LiveRoom& live, const room::Change& change) {
  for (const room::Event& event : change.events) room::apply(*live.room, event);
  live.snapshot.reset();
  if (change.events.size() > 1 || !change.has<room::event::Moved>()) follow_seats(live);
  live.changed_here = true;
  if (change.rematch) start(*change.rematch);
  const room::Settings& settings = live.room->settings;
  if (settings.mode == Mode::tournament && change.has<room::event::Ended>())
    wake_tournament_(settings.tournament);
}

/// The seats may have changed hands, which a move alone never does.
void Rooms::follow_seats(LiveRoom& live) {
  live.audience.follow(*live.room, time_.now());
  Names::follow(live);
}

void Rooms::finish_task(LiveRoom& live, const room::Change& change) {
  const RoomTask task = live.take_task();
  if (task.command && task.reply) {
    answer(live, *task.reply);
    if (change.has<room::event::Moved>()) world_.monitor.moved(world_.clock.now() - task.arrived);
  }
  publisher_.publish(live);
  if (change.rematch) seat_rematch(live);
  if (task.then) task.then(live, change);
}

void Rooms::answer(LiveRoom& live, const Reply& reply) {
  subscriptions_.add(live, reply.connection());
  publisher_.answer(live, reply);
}

void Rooms::fail(LiveRoom& live, Committed committed) {
  live.outdated |= committed != Committed::failed;
  // After a conflict the task is decided again, on what the store holds.
  if (committed == Committed::conflict) return;
  retries_.insert(live.id);
  if (live.mailbox.front().command) live.take_task().refuse(cannot_store());
}

void Rooms::resume(LiveRoom& live) {
  live.waiting = false;
  run(live);
}

/// Sets up what a room with no task left is owed: a deadline, or the computer's move.
void Rooms::plan(LiveRoom& live) {
  std::optional<Time> wake_at;
  const auto wake_by = [&](Time at) { wake_at = std::min(at, wake_at.value_or(at)); };
  bool search = false;
  if (!time_.stopped() && !live.unreadable && !retries_.contains(live.id)) {
    const room::Room& room = *live.room;
    const room::Due due = room::due(room, limits_.grace);
    if (due.deadline) wake_by(due.deadline->at);
    if (room::seat_request_lapsed(room, live.audience.presence(room))) wake_by(time_.now());
    if (due.search) {
      const Time takeover = room.turn_began + peers_.takeover_delay();
      search = live.changed_here || ComputerSeats::thinks(live) || time_.now() >= takeover;
      if (!search) wake_by(takeover);
    }
  }
  deadlines_.set(live, wake_at);
  if (!search) {
    computer_.cancel(live);
  } else if (!computer_.think(live, time_.now())) {
    retries_.insert(live.id);
  }
  cache_.set_idle(live, live.audience.empty() && !live.thinking);
  live.routes.drop_steps();
  if (live.room) cache_.charge(live);
}

}  // namespace crownhead::lobby
