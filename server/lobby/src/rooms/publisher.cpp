#include "rooms/publisher.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "protocol/state.hpp"
#include "room/due.hpp"

namespace crownhead::lobby {
namespace {

/// A count that would draw the game is shown from this many plies before it does.
constexpr int draw_warning = 20;

Duration until(Time then, Time now) {
  return std::max(then - now, Duration{0});
}

void add_play(protocol::State& state, LiveRoom& live) {
  const room::Room& room = *live.room;
  state.played = room.game.played();
  if (room.status != Status::playing) return;
  const auto seat = state.outline.seat;
  if (seat && (seat == room.turn() || room.settings.mode == Mode::same_screen)) {
    state.moves = live.routes.in(room.game);
  }
  state.forced = room.game.must_jump();
  const auto count = room.game.draw_count();
  if (count && count->plies_left <= draw_warning) state.draw_in = count;
}

void add_times(protocol::State& state, const room::Room& room,
               const room::Circumstances& circumstances, bool clocks_run) {
  const Time now = circumstances.now;
  if (const auto& control = room.settings.clock) {
    state.clock = {.left = room.left_at(now), .increment = control->increment};
    if (room.clock_runs() && clocks_run) state.clock->running = room.turn();
  }
  if (const auto seat = state.outline.seat) {
    const auto opens = room::claim_opens(room, *seat, circumstances);
    if (opens) state.claim_in = until(*opens, now);
  }
  const auto deadline = room::due(room, circumstances.grace).deadline;
  if (deadline && deadline->result.reason == Reason::aborted) {
    state.abort_in = until(deadline->at, now);
  }
}

}  // namespace

Publisher::Viewer Publisher::viewer_of(const room::Room& room, const Connection& connection) {
  const Identity& identity = *connection.identity;
  return {.seat = room.seat_of(identity),
          .reclaim = room.reclaimable_by(identity),
          .asked = room.seat_request && identity.is(room.seat_request->by)};
}

std::string Publisher::write(LiveRoom& live, const Viewer& viewer) {
  const room::Room& room = *live.room;
  const room::Settings& settings = room.settings;
  protocol::State state{
      .outline = {live.id, settings.variant, settings.mode, settings.level, room.status,
                  viewer.seat, settings.start.turn(), room.game.position(), room.result},
      .rev = room.rev,
      .step = room.step,
      .present = live.audience.present(room),
      .watchers = live.audience.watcher_count(),
      .offer = room.offer,
      .next = room.next,
      .reclaim = viewer.reclaim,
  };
  add_play(state, live);
  add_times(
      state, room,
      {.now = journal_.now(), .presence = live.audience.presence(room), .grace = limits_.grace},
      journal_.writable());

  // A request for a seat is moot while the seat's player is back.
  if (const auto& asked = room.seat_request; asked && !state.present[asked->seat]) {
    state.seat_request = {asked->seat, room.seat_requests, viewer.asked};
  }
  if (room.players != room.first_holders) {
    state.handed_over = {room.players.first != room.first_holders.first,
                         room.players.second != room.first_holders.second};
  }
  return protocol::write_state(state);
}

void Publisher::tell(LiveRoom& live, const Audience::Members& members, const Connection* except) {
  std::vector<std::pair<Viewer, Text>> written;
  for (const auto& [id, member] : members) {
    if (member.connection.get() == except) continue;
    const Viewer viewer = viewer_of(*live.room, *member.connection);
    auto found = std::ranges::find(written, viewer, &std::pair<Viewer, Text>::first);
    if (found == written.end()) {
      found = written.emplace(found, viewer, std::make_shared<std::string>(write(live, viewer)));
    }
    if (Receiver* receiver = member.connection->receiver) {
      member.seat ? receiver->send(found->second) : receiver->send_unhurried(found->second);
    }
  }
}

bool Publisher::take_news(LiveRoom& live) const {
  const room::Room& room = *live.room;
  const Showing showing{room.rev, live.audience.present(room),
                        room.clock_runs() && journal_.writable()};
  if (std::exchange(live.published.showing, showing) == showing) return false;
  live.published.watchers = live.audience.watcher_count();
  return true;
}

void Publisher::publish(LiveRoom& live) {
  if (!take_news(live)) return;
  tell(live, live.audience.players(), nullptr);
  tell(live, live.audience.watchers(), nullptr);
}

void Publisher::answer(LiveRoom& live, const Reply& reply) {
  const Connection& connection = *reply.connection();
  const bool news = take_news(live);
  if (news) tell(live, live.audience.players(), &connection);
  if (connection.identity) {
    reply.answer(write(live, viewer_of(*live.room, connection)));
  } else {
    reply.finish();  // It was forgotten meanwhile, and told so.
  }
  // Last, since there may be thousands.
  if (news) tell(live, live.audience.watchers(), &connection);
}

void Publisher::republish(LiveRoom& live) {
  live.published.showing = {};
  publish(live);
}

void Publisher::recount(LiveRoom& live) {
  const std::size_t watchers = live.audience.watcher_count();
  if (std::exchange(live.published.watchers, watchers) == watchers) return;
  tell(live, live.audience.players(), nullptr);
}

}  // namespace crownhead::lobby
