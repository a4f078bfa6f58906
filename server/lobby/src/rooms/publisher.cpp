#include "rooms/publisher.hpp"

#include <algorithm>
#include <utility>

#include "base/secrets.hpp"
#include "protocol/state.hpp"
#include "room/due.hpp"

namespace crownhead::lobby {
namespace {

/// A count that would draw the game is shown from this many plies before it does.
constexpr int draw_warning = 20;

/// A new number of watchers is sent to a crowd no faster than this for each of them, so that one
/// who keeps coming and going costs little.
constexpr Duration recount_time_per_watcher{5};

/// A seat's further connections are sent to as watchers are, between the loop's other work.
constexpr int most_hurried_tabs = 8;

Duration until(Time then, Time now) {
  return std::max(then - now, Duration{0});
}

void add_play(protocol::State& state, LiveRoom& live) {
  const room::Room& room = *live.room;
  state.played = room.game.played();
  state.drawn_plies = room.drawn_plies;
  if (room.status != Status::playing) return;
  const auto seat = state.outline.seat;
  if (seat && (seat == room.turn() || room.settings.mode == Mode::same_screen)) {
    state.moves = live.routes.in(room.game);
    state.outranked = room.game.outranked();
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
  } else if (deadline && deadline->result.reason == Reason::abandoned) {
    state.forfeit_in = until(deadline->at, now);
  }
}

}  // namespace

Publisher::Viewer Publisher::viewer_of(const room::Room& room, const Connection& connection,
                                       std::optional<Seat> seat) {
  const Identity& identity = *connection.identity;
  return {.seat = seat,
          .reclaim = seat ? std::nullopt : room.reclaimable_by(identity),
          .asked = room.seat_request && identity.is(room.seat_request->by)};
}

std::string Publisher::write(LiveRoom& live, const Viewer& viewer) {
  const room::Room& room = *live.room;
  const room::Settings& settings = room.settings;
  protocol::State state{
      .outline = {live.id,
                  settings.variant,
                  settings.mode,
                  settings.level,
                  room.status,
                  viewer.seat,
                  settings.start.turn(),
                  room.game.position(),
                  room.result,
                  {live.seat_names.first, live.seat_names.second},
                  settings.tournament},
      .rev = room.rev,
      .step = room.step,
      .present = live.audience.present(room),
      .watchers = live.audience.watcher_count(),
      .offer = room.offer,
      .next = room.next,
      .can_abort = viewer.seat && room::can_abort(room),
      .reclaim = viewer.reclaim,
      .bots = room.bots(),
  };
  if (settings.mode != Mode::same_screen) state.empty_seat = room.empty_seat();
  if (room.earlier_score) state.score = room.score();
  if (viewer.seat) state.missed = room.missed[*viewer.seat];
  add_play(state, live);
  const room::Presence presence = live.audience.presence(room);
  add_times(state, room, {.now = time_.now(), .presence = presence, .grace = limits_.grace},
            time_.writable());

  if (const auto& asked = room.seat_request; asked && !room::seat_request_lapsed(room, presence)) {
    state.seat_request = {asked->seat, room.seat_requests, viewer.asked};
    if (viewer.asked || viewer.seat) {
      // The asker does not know the first holder's id, and so cannot pick a token to fit a code.
      state.seat_request->code = short_code(live.id + asked->by + room.first_holders[asked->seat]);
    }
  }
  if (room.players != room.first_holders) {
    state.handed_over = {room.players.first != room.first_holders.first,
                         room.players.second != room.first_holders.second};
  }
  return protocol::write_state(state);
}

void Publisher::tell(LiveRoom& live, GameAudience::Members& members, const Connection* except) {
  BySeat<int> tabs;
  members.tell(
      [&](const GameAudience::Member& member) -> std::optional<Viewer> {
        if (member.connection.get() == except) return std::nullopt;
        return viewer_of(*live.room, *member.connection, member.seat);
      },
      [&](const Viewer& viewer) { return write(live, viewer); },
      [&](const GameAudience::Member& member) {
        return member.seat && ++tabs[*member.seat] <= most_hurried_tabs;
      });
}

bool Publisher::take_news(LiveRoom& live) const {
  const room::Room& room = *live.room;
  const Published::Version version{room.rev, live.audience.present(room),
                                   room.clock_runs() && time_.writable()};
  if (std::exchange(live.published.version, version) == version) return false;
  live.published.told_players = live.published.told_watchers = live.audience.watcher_count();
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
    const Viewer viewer =
        viewer_of(*live.room, connection, live.room->seat_of(*connection.identity));
    auto& told = viewer.seat ? live.published.told_players : live.published.told_watchers;
    const std::size_t count = live.audience.watcher_count();
    const auto& group = viewer.seat ? live.audience.players() : live.audience.watchers();
    if (told != count) told = group.size() == 1 ? std::optional{count} : std::nullopt;
    reply.answer(write(live, viewer));
  } else {
    reply.finish();  // It was forgotten meanwhile, and told so.
  }
  // Last, since there may be thousands.
  if (news) tell(live, live.audience.watchers(), &connection);
}

void Publisher::republish(LiveRoom& live) {
  live.published.version = {};
  publish(live);
}

bool Publisher::recount(LiveRoom& live) {
  Published& published = live.published;
  const std::size_t count = live.audience.watcher_count();
  if (std::exchange(published.told_players, count) != count) {
    tell(live, live.audience.players(), nullptr);
  }
  if (published.told_watchers == count) return true;

  GameAudience::Members& watchers = live.audience.watchers();
  const Instant now = clock_.now();
  if (now - published.watchers_told_at < recount_time_per_watcher * std::ssize(watchers))
    return false;
  published.told_watchers = count;
  published.watchers_told_at = now;
  tell(live, watchers, nullptr);
  return true;
}

}  // namespace crownhead::lobby
