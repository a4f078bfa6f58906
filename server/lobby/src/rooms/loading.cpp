// The part of Rooms that brings games in from the store.

#include "protocol/answers.hpp"
#include "room/record.hpp"
#include "rooms/rooms.hpp"

namespace crownhead::lobby {
namespace {

void tell_audience(const LiveRoom& live, const Refusal& refusal) {
  const Text error = std::make_shared<const std::string>(protocol::write_error(refusal, live.id));
  live.audience.for_each([&](const Audience::Member& member) { member.connection->send(error); });
}

/// Closes a game that has expired for those who still have it open.
void dismiss_audience(LiveRoom& live, Time now) {
  tell_audience(live, no_such_game());
  std::exchange(live.audience, Audience{now}).for_each([&](const Audience::Member& member) {
    std::erase(member.connection->open, live.id);
  });
}

}  // namespace

void Rooms::load(LiveRoom& live) {
  live.outdated = false;
  live.waiting = true;
  for (Errand& errand : live.mailbox) errand.checked = true;
  world_.cluster&& live.room ? load_tail(live) : load_whole(live);
}

void Rooms::load_whole(LiveRoom& live) {
  world_.games.load(live.id, [this, &live](const auto& events) {
    loaded(live, events);
    live.waiting = false;
    pump(live);
  });
}

void Rooms::load_tail(LiveRoom& live) {
  world_.cluster->store.tail(live.id, live.room->rev,
                             [this, &live](const std::optional<Tail>& tail) {
                               if (tail && tail->rev != live.room->rev + std::ssize(tail->events))
                                 return load_whole(live);
                               tail ? extend(live, tail->events) : loaded(live, std::nullopt);
                               live.waiting = false;
                               pump(live);
                             });
}

void Rooms::loaded(LiveRoom& live, const std::optional<std::vector<std::string>>& events) {
  if (!events) {
    live.outdated = true;
    if (live.room) retries_.insert(live.id);
    return live.refuse_all(cannot_read());
  }
  if (events->empty()) {
    live.outdated = true;
    live.room.reset();
    dismiss_audience(live, journal_.now());
    return live.refuse_all(no_such_game());
  }
  try {
    live.room = room::read_room(*events);
  } catch (const room::Unreadable& error) {
    return condemn(live, error);
  }
  show_loaded(live);
}

void Rooms::extend(LiveRoom& live, const std::vector<std::string>& events) {
  if (events.empty()) return;
  room::Room after = *live.room;
  try {
    for (const std::string& event : events) room::apply(after, room::read_event(event));
  } catch (const room::Unreadable& error) {
    // Most likely a later release wrote it. What the audience sees is no longer the game.
    tell_audience(live, unreadable_game());
    return condemn(live, error);
  }
  const bool rematched = after.next && after.next != live.room->next;
  live.room = std::move(after);
  live.changed_here = false;
  show_loaded(live);
  if (rematched) hooks_->rematched(live);
}

void Rooms::show_loaded(LiveRoom& live) {
  live.audience.follow(*live.room, journal_.now());
  if (hooks_) hooks_->loaded(live);
  publisher_.publish(live);
}

void Rooms::condemn(LiveRoom& live, const room::Unreadable& cause) {
  live.unreadable = true;
  world_.monitor.unreadable(live.id, cause.what());
}

}  // namespace crownhead::lobby
