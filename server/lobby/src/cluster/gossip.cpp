#include "cluster/gossip.hpp"

#include <utility>

namespace crownhead::lobby {
namespace {

using namespace std::chrono_literals;

/// How long a room that is new here waits to hear who has it open, so that its first state is
/// right.
constexpr Duration roll_call = 50ms;

// A report outlasts the loss of one renewal.
constexpr Duration between_renewals = 4s;
constexpr Duration report_lasts = 10s;

/// Long enough for every node to say again who is there.
constexpr Duration doubt_lasts = 3s;

/// The time for the other player's node to open a game that was made for both.
constexpr Duration time_to_arrive = 2s;

constexpr std::size_t most_changes_repeated = 1024;

Attendance attendance_here(const LiveRoom& live) {
  return live.room ? live.audience.here(*live.room) : Attendance{};
}

}  // namespace

/// A search answers within three seconds, so after this its node is taken to have died.
Duration Gossip::takeover_delay() const {
  return 4s;
}

Gossip::Topic& Gossip::follow(const GameId& game) {
  const auto [entry, is_new] = topics_.try_emplace(game);
  if (is_new) cluster_.bus.subscribe(game);
  return entry->second;
}

void Gossip::read(const GameId& game, Rev known, Done<std::optional<Tail>> done) {
  if (known > 0) return cluster_.store.tail(game, known, std::move(done));
  const Duration wait = topics_.contains(game) ? Duration{0} : roll_call;
  follow(game);
  timers_.at(world_.clock.now() + wait,
             [this, game, done = std::move(done)] { read_tail(world_.games, game, 0, done); });
}

Attendance Gossip::attendance(const LiveRoom& live) {
  auto& heard = follow(live.id).heard;
  const Instant long_ago = world_.clock.now() - report_lasts;
  std::erase_if(heard, [&](const auto& entry) { return entry.second.when <= long_ago; });
  Attendance all;
  for (const auto& [sender, report] : heard) all += report.attendance;

  // A player who may be there counts as present, so that no game or seat is taken from them, and
  // their grace time starts only once they are known to be away.
  const room::Room& room = *live.room;
  const bool arriving = room.rev == 1 && room.status == Status::playing &&
                        time_.now() < room.turn_began + time_to_arrive;
  if (room.between_people() && (arriving || in_doubt())) {
    all.seated = {!room.players.first.empty(), !room.players.second.empty()};
  }
  return all;
}

void Gossip::report(const LiveRoom& live) {
  const Topic& topic = follow(live.id);
  const bool changed = live.room && live.changed_here && live.room->rev != topic.told_rev;
  if (changed || attendance_here(live) != topic.told.attendance) tell(live);
}

void Gossip::forget(const LiveRoom& live) {
  report(live);
  cluster_.bus.unsubscribe(live.id);
  topics_.erase(live.id);
}

void Gossip::announce(const News& news) {
  const auto* changed = std::get_if<news::PlayerChanged>(&news);
  if (changed && changed_players_.size() < most_changes_repeated)
    changed_players_.insert(changed->player);
  const auto* said = std::get_if<news::Said>(&news);
  std::visit([&](const auto& body) { send(said ? said->game : notice::site_topic, body); }, news);
}

void Gossip::send(const std::string& topic, notice::Body body) const {
  cluster_.bus.publish(topic, notice::write({name_, std::move(body)}));
}

void Gossip::tell(const LiveRoom& live, bool asks) {
  Topic& topic = follow(live.id);
  topic.told = {attendance_here(live), world_.clock.now()};
  topic.told_rev = live.room ? live.room->rev : 0;
  send(live.id, notice::Here{topic.told_rev, topic.told.attendance, asks});
}

void Gossip::renew(const LiveRoom& live) {
  if (world_.clock.now() - follow(live.id).told.when >= between_renewals) tell(live);
}

void Gossip::hear(const GameId& game, notice::Sender sender, const Attendance& attendance) {
  auto& heard = follow(game).heard;
  if (attendance == Attendance{}) {
    heard.erase(sender);
  } else {
    heard[sender] = {attendance, world_.clock.now()};
  }
}

bool Gossip::doubt() {
  const bool already = in_doubt();
  doubt_until_ = world_.clock.now() + doubt_lasts;
  return !already;
}

void Gossip::repeat_changes() {
  for (const PlayerId& player : std::exchange(changed_players_, {})) {
    send(notice::site_topic, news::PlayerChanged{player});
  }
}

std::vector<GameId> Gossip::games() const {
  std::vector<GameId> games;
  games.reserve(topics_.size());
  for (const auto& [game, topic] : topics_) games.push_back(game);
  return games;
}

}  // namespace crownhead::lobby
