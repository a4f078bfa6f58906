#include "cluster/peers.hpp"

namespace crownhead::lobby {
namespace {

using namespace std::chrono_literals;

/// How long a room that is new here waits to hear who has it open, so that its first state is
/// right.
constexpr Duration roll_call = 50ms;

// Word of an audience outlasts the loss of one renewal.
constexpr Duration between_renewals = 4s;
constexpr Duration word_lasts = 10s;

/// Long enough for every lobby to say again who is there.
constexpr Duration doubt_lasts = 3s;

/// The time for the other player's lobby to open a game that was made for both.
constexpr Duration time_to_arrive = 2s;

/// More than it takes all lobbies to find a store that has come back.
constexpr int most_ticks_stranded = 3;

Attendance attendance_of(const LiveRoom& live) {
  return live.room ? live.audience.here(*live.room) : Attendance{};
}

}  // namespace

Peers::Peers(const World& world, Alarm& alarm, Herald& herald, Journal& journal, Rooms& rooms,
             Games& games, Players& players, Queue& queue)
    : world_(world),
      bus_(world.cluster->bus),
      alarm_(alarm),
      herald_(herald),
      journal_(journal),
      rooms_(rooms),
      games_(games),
      players_(players),
      queue_(queue) {
  rooms_.report_to({
      .made = [this](LiveRoom& live) { enter(live); },
      .loaded =
          [this](LiveRoom& live) { live.audience.set_elsewhere(elsewhere(live), journal_.now()); },
      .worked = [this](LiveRoom& live) { tell_if_new(live); },
      .rematched = [this](LiveRoom& live) { games_.begin_rematch(live, *live.room->next); },
      .dropped = [this](LiveRoom& live) { leave(live); },
  });
  journal_.report_to([this](const TimeReading& reading, Duration leap) {
    // An absence that was timed while this lobby's time stood would now seem longer than it is.
    if (!reading.all_on_bus || leap > 1s) doubt();
  });
  bus_.attach(*this);
  bus_.subscribe(notice::site_topic);
}

void Peers::subscribed(const std::string& topic) {
  if (const LiveRoom* live = rooms_.find(topic)) tell(*live, true);
}

void Peers::heard(const std::string& topic, const std::string& text) {
  const auto notice = notice::read(text);
  if (!notice || notice->sender == herald_.name()) return;
  if (const auto* here = std::get_if<notice::Here>(&notice->body)) {
    take_in(topic, notice->sender, *here);
  } else if (const auto* said = std::get_if<notice::Said>(&notice->body)) {
    if (const LiveRoom* live = rooms_.find(topic)) Games::pass_on(*live, *said);
  } else if (const auto* changed = std::get_if<notice::TokenChanged>(&notice->body)) {
    players_.identify_again(changed->own);
  } else if (const auto* reach = std::get_if<notice::Reach>(&notice->body)) {
    another_reaches_ |= reach->reaches;
    if (!reach->reaches && journal_.knows_time()) herald_.tell(topic, notice::Reach{true});
  } else {
    queue_.tick();
  }
}

void Peers::take_in(const GameId& game, notice::Sender sender, const notice::Here& here) {
  LiveRoom* live = rooms_.find(game);
  if (!live) return;
  auto& heard = talks_.at(game).heard;
  if (here.attendance == Attendance{}) {
    heard.erase(sender);
  } else {
    heard[sender] = {here.attendance, world_.clock.now()};
  }
  if (here.asks && !live->audience.empty()) tell(*live);
  if (live->room) count_in(*live);
  rooms_.expect(game, here.rev);
}

void Peers::enter(LiveRoom& live) {
  talks_.emplace(live.id, Talk{});
  bus_.subscribe(live.id);
  live.held = true;
  roll_calls_.emplace_back(world_.clock.now() + roll_call, live.id);
  alarm_.ring_by(roll_calls_.front().first);
}

void Peers::leave(const LiveRoom& live) {
  tell_if_new(live);
  bus_.unsubscribe(live.id);
  talks_.erase(live.id);
}

void Peers::ring() {
  while (!roll_calls_.empty() && roll_calls_.front().first <= world_.clock.now()) {
    const GameId game = std::move(roll_calls_.front().second);
    roll_calls_.pop_front();
    rooms_.release(game);
  }
  if (!roll_calls_.empty()) alarm_.ring_by(roll_calls_.front().first);
}

void Peers::tell(const LiveRoom& live, bool asks) {
  Talk& talk = talks_.at(live.id);
  talk.told = {attendance_of(live), world_.clock.now()};
  talk.told_rev = live.room ? live.room->rev : 0;
  herald_.tell(live.id, notice::Here{talk.told_rev, talk.told.attendance, asks});
}

void Peers::tell_if_new(const LiveRoom& live) {
  const Talk& talk = talks_.at(live.id);
  const bool changed = live.room && live.changed_here && live.room->rev != talk.told_rev;
  if (changed || attendance_of(live) != talk.told.attendance) tell(live);
}

Attendance Peers::elsewhere(const LiveRoom& live) {
  auto& heard = talks_.at(live.id).heard;
  const Instant long_ago = world_.clock.now() - word_lasts;
  std::erase_if(heard, [&](const auto& entry) { return entry.second.when <= long_ago; });
  Attendance all;
  for (const auto& [sender, word] : heard) all += word.attendance;

  // A player who may be there counts as present, so that no game or seat is taken from them, and
  // their grace time starts only once they are known to be away.
  const room::Room& room = *live.room;
  const bool arriving = room.rev == 1 && room.status == Status::playing &&
                        journal_.now() < room.turn_began + time_to_arrive;
  if (room.between_people() && (arriving || in_doubt())) {
    all.seated = {true, !room.players.second.empty()};
  }
  return all;
}

void Peers::count_in(LiveRoom& live) {
  const bool changed = live.audience.set_elsewhere(elsewhere(live), journal_.now());
  if (changed && !live.audience.empty()) rooms_.audience_changed(live);
}

void Peers::doubt() {
  const bool already = in_doubt();
  doubt_until_ = world_.clock.now() + doubt_lasts;
  if (already) return;
  for (const GameId& game : loaded_games()) count_in(*rooms_.find(game));
}

void Peers::look_for_stranding() {
  const bool cut_off = !journal_.knows_time();
  if (cut_off) herald_.tell(notice::site_topic, notice::Reach{false});
  ticks_stranded_ = std::exchange(another_reaches_, false) && cut_off ? ticks_stranded_ + 1 : 0;
  if (ticks_stranded_ < most_ticks_stranded) return;
  ticks_stranded_ = 0;
  stranded();
}

std::vector<GameId> Peers::loaded_games() {
  std::vector<GameId> games;
  for (const auto& [game, talk] : talks_) {
    if (rooms_.find(game)->room) games.push_back(game);
  }
  return games;
}

void Peers::tick() {
  if (!bus_.connected()) doubt();
  if (!in_doubt()) herald_.repeat();
  look_for_stranding();

  std::vector<GameId> followed;
  for (GameId& game : loaded_games()) {
    LiveRoom& live = *rooms_.find(game);
    count_in(live);
    if (live.audience.empty()) continue;
    if (world_.clock.now() - talks_.at(game).told.when >= between_renewals) tell(live);
    if (!live.unreadable) followed.push_back(std::move(game));
  }
  if (!polling_ && !followed.empty()) poll(std::move(followed));
}

void Peers::poll(std::vector<GameId> games) {
  polling_ = true;
  auto compare = [this, games](const std::optional<std::vector<Rev>>& revs) {
    polling_ = false;
    if (!revs) return;
    for (std::size_t i = 0; i < games.size(); ++i) {
      // A game with no events has expired.
      (*revs)[i] == 0 ? rooms_.reload(games[i]) : rooms_.expect(games[i], (*revs)[i]);
    }
  };
  world_.cluster->store.revs(std::move(games), std::move(compare));
}

}  // namespace crownhead::lobby
