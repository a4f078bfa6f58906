#include "rooms/rooms.hpp"

#include <algorithm>

#include "base/secrets.hpp"
#include "room/due.hpp"

namespace crownhead::lobby {
namespace {

Errand take_first(LiveRoom& live) {
  Errand errand = std::move(live.mailbox.front());
  live.mailbox.pop_front();
  return errand;
}

}  // namespace

Rooms::Rooms(const World& world, const Limits& limits, Journal& journal, Publisher& publisher,
             Alarm& alarm)
    : world_(world), limits_(limits), journal_(journal), publisher_(publisher), alarm_(alarm) {}

LiveRoom* Rooms::find(const GameId& game) {
  const auto found = rooms_.find(game);
  return found == rooms_.end() ? nullptr : &found->second;
}

LiveRoom* Rooms::find_or_make(const GameId& game) {
  if (LiveRoom* live = find(game)) return live;
  if (!has_space()) return nullptr;
  if (rooms_.size() >= limits_.rooms) drop(rooms_.at(idle_.begin()->second));
  LiveRoom& live = rooms_.emplace(game, LiveRoom{game, Audience{journal_.now()}}).first->second;
  if (hooks_) hooks_->made(live);
  return &live;
}

void Rooms::drop(LiveRoom& live) {
  schedule_deadline(live, std::nullopt);
  schedule_search(live, false);
  schedule_idleness(live, false);
  if (hooks_) hooks_->dropped(live);
  rooms_.erase(rooms_.find(live.id));
}

void Rooms::submit(const GameId& game, Errand errand) {
  if (!is_game_id(game)) return errand.refuse(no_such_game());
  LiveRoom* live = find_or_make(game);
  if (!live || live->mailbox.size() >= limits_.mailbox) return errand.refuse(server_full());
  live->mailbox.push_back(std::move(errand));
  pump(*live);
}

void Rooms::look(const Reply& reply, const GameId& game, std::function<void(LiveRoom&)> at) {
  submit(game, {.done = [at = std::move(at)](LiveRoom& live, const auto&) { at(live); },
                .refused = [reply](const Refusal& refusal) { reply.refuse(refusal); }});
}

void Rooms::adopt(const room::NewGame& game) {
  const auto& created = std::get<room::event::Created>(game.events.front().fact);
  world_.monitor.created(game.id, created.settings.mode);
  if (find(game.id)) return;
  if (LiveRoom* live = find_or_make(game.id)) {
    live->room = room::replay(game.events);
    live->outdated = live->held = false;
    live->changed_here = true;
    if (hooks_) hooks_->loaded(*live);
    pump(*live);
  }
}

void Rooms::audience_changed(LiveRoom& live) {
  recounts_.insert(live.id);
  publisher_.publish(live);
  pump(live);
}

void Rooms::wake(const GameId& game) {
  const LiveRoom* live = find(game);
  if (!live || live->mailbox.empty()) submit(game, {});
}

void Rooms::reload(const GameId& game) {
  if (LiveRoom* live = find(game)) {
    live->outdated = true;
    // An errand that is being stored may be the last, so one more is needed to load the room.
    if (live->mailbox.empty() || live->mailbox.back().decide) live->mailbox.emplace_back();
    pump(*live);
  }
}

void Rooms::expect(const GameId& game, Rev rev) {
  LiveRoom* live = find(game);
  if (!live || rev <= (live->room ? live->room->rev : 0)) return;
  live->outdated = true;
  // With nobody to show it to, the load can wait for the next errand.
  if (!live->audience.empty()) reload(game);
}

void Rooms::release(const GameId& game) {
  LiveRoom* live = find(game);
  if (live && std::exchange(live->held, false)) pump(*live);
}

void Rooms::count(Census& census) const {
  census.rooms = rooms_.size();
  for (const auto& [id, live] : rooms_) {
    if (live.room && live.room->status == Status::playing) {
      ++census.playing[live.room->settings.mode];
    }
  }
}

void Rooms::pump(LiveRoom& live) {
  if (live.pumping || live.held) return;
  schedule_idleness(live, false);
  live.pumping = true;
  while (!live.waiting && !live.mailbox.empty()) take_next(live);
  live.pumping = false;
  if (hooks_) hooks_->worked(live);
  if (live.waiting) return;
  if (!live.room && !live.unreadable) return drop(live);
  schedule(live);
}

void Rooms::take_next(LiveRoom& live) {
  if (live.unreadable) return live.refuse_all(unreadable_game());
  if (live.outdated) return load(live);

  const room::Room& room = *live.room;
  const Errand& errand = live.mailbox.front();
  if (errand.decide && !journal_.knows_time()) return await_time(live);
  // The lobby that began the turn may be a moment ahead of this one.
  const Time now = world_.cluster ? std::max(journal_.now(), room.turn_began) : journal_.now();
  room::Events overdue = room::settle(room, now, limits_.grace);
  // A game whose end could not be stored can still be looked at.
  if (!overdue.empty() && (errand.decide || !retries_.contains(live.id))) {
    return commit(live, {std::move(overdue)}, false);
  }

  room::Decision decision;
  if (errand.decide) {
    decision = errand.decide(live, {now, world_.date(), live.audience.presence(room), limits_.grace,
                                    limits_.events_per_game});
  }
  auto* change = std::get_if<room::Change>(&decision);
  if (change && !change->events.empty()) return commit(live, std::move(*change), true);
  if (world_.cluster && !errand.checked) return load(live);
  change ? finish(live, *change) : take_first(live).refuse(std::get<Refusal>(decision));
}

void Rooms::await_time(LiveRoom& live) {
  live.waiting = true;
  journal_.ask_time([this, &live](bool known) {
    if (!known) {
      retries_.insert(live.id);
      take_first(live).refuse(cannot_store());
    }
    live.waiting = false;
    pump(live);
  });
}

void Rooms::finish(LiveRoom& live, const room::Change& change) {
  const Errand errand = take_first(live);
  if (errand.done) errand.done(live, change);
  publisher_.publish(live);
}

void Rooms::commit(LiveRoom& live, room::Change change, bool for_errand) {
  std::vector<Append> appends;
  try {
    appends.push_back(journal_.describe(live.id, live.room->rev, change.events,
                                        room::foresee(*live.room, change.events)));
  } catch (const room::Unreadable& error) {
    return condemn(live, error);  // Damage can leave a game that loads, and cannot go on.
  }
  if (change.rematch) appends.push_back(journal_.describe(*change.rematch));

  live.waiting = true;
  journal_.commit(std::move(appends),
                  [this, &live, change = std::move(change), for_errand](Committed committed) {
                    if (committed == Committed::stored) {
                      for (const room::Event& event : change.events) room::apply(*live.room, event);
                      live.audience.follow(*live.room, journal_.now());
                      live.changed_here = true;
                      if (change.rematch) adopt(*change.rematch);
                      for_errand ? finish(live, change) : publisher_.publish(live);
                    } else if (committed == Committed::conflict) {
                      live.outdated = true;
                    } else {
                      live.outdated |= committed == Committed::in_doubt;
                      retries_.insert(live.id);
                      if (live.mailbox.front().decide) take_first(live).refuse(cannot_store());
                    }
                    live.waiting = false;
                    pump(live);
                  });
}

}  // namespace crownhead::lobby
