#include "cluster/node.hpp"

#include <utility>

namespace crownhead::lobby {
namespace {

/// More than it takes all nodes to find a store that has come back.
constexpr int most_ticks_stranded = 3;

}  // namespace

Node::Node(World world, const Limits& limits, std::string build, Cluster cluster)
    : world_(std::move(world)),
      cluster_(cluster),
      time_(world_, cluster_,
            [this](const TimeReading& reading, Duration leap) {
              // An absence that was timed while this node's time stood would seem too long.
              if (!reading.all_on_bus || leap > std::chrono::seconds{1}) doubt();
            }),
      journal_(world_.games, time_, limits.grace, gossip_.takeover_delay()),
      core_(world_, limits, std::move(build), {timers_, time_, gossip_, journal_, cluster_.store}) {
  cluster_.bus.attach(*this);
  cluster_.bus.subscribe(notice::site_topic);
  timers_.every_second([this] { tick(); });
}

void Node::subscribed(const std::string& topic) {
  if (const LiveRoom* live = core_.rooms.find(topic)) gossip_.tell(*live, true);
}

void Node::heard(const std::string& topic, const std::string& text) {
  const auto notice = notice::read(topic, text);
  if (!notice || notice->sender == gossip_.name()) return;
  if (const auto* here = std::get_if<notice::Here>(&notice->body)) {
    take_in(topic, notice->sender, *here);
  } else if (const auto* said = std::get_if<news::Said>(&notice->body)) {
    core_.games.pass_on(*said);
  } else if (const auto* started = std::get_if<news::Started>(&notice->body)) {
    core_.games.pass_on(*started);
  } else if (const auto* changed = std::get_if<news::PlayerChanged>(&notice->body)) {
    core_.players.identify_again(changed->player);
    core_.rooms.rename(changed->player);
  } else if (const auto* reach = std::get_if<notice::Reach>(&notice->body)) {
    another_reaches_ |= reach->reaches;
    if (!reach->reaches && time_.known()) gossip_.send(topic, notice::Reach{true});
  } else {
    core_.queue.refresh();
  }
}

void Node::take_in(const GameId& game, notice::Sender sender, const notice::Here& here) {
  LiveRoom* live = core_.rooms.find(game);
  if (!live) return;
  gossip_.hear(game, sender, here.attendance);
  if (here.asks && !live->audience.empty()) gossip_.tell(*live);
  if (live->room) core_.rooms.recount_peers(*live);
  core_.rooms.expect(game, here.rev);
}

void Node::tick() {
  if (!cluster_.bus.connected()) doubt();
  if (!gossip_.in_doubt()) gossip_.repeat_changes();
  look_for_stranding();

  std::vector<GameId> followed;
  for (GameId& game : loaded_games()) {
    LiveRoom& live = *core_.rooms.find(game);
    core_.rooms.recount_peers(live);
    if (live.audience.empty()) continue;
    gossip_.renew(live);
    if (!live.unreadable) followed.push_back(std::move(game));
  }
  if (!polling_ && !followed.empty()) poll(std::move(followed));
}

void Node::doubt() {
  if (!gossip_.doubt()) return;
  for (const GameId& game : loaded_games()) core_.rooms.recount_peers(*core_.rooms.find(game));
}

void Node::look_for_stranding() {
  const bool cut_off = !time_.known();
  if (cut_off) gossip_.send(notice::site_topic, notice::Reach{false});
  ticks_stranded_ = std::exchange(another_reaches_, false) && cut_off ? ticks_stranded_ + 1 : 0;
  if (ticks_stranded_ < most_ticks_stranded) return;
  ticks_stranded_ = 0;
  stranded();
}

std::vector<GameId> Node::loaded_games() {
  std::vector<GameId> games = gossip_.games();
  std::erase_if(games, [this](const GameId& game) { return !core_.rooms.find(game)->room; });
  return games;
}

void Node::poll(std::vector<GameId> games) {
  polling_ = true;
  auto compare = [this, games](const std::optional<std::vector<Rev>>& revs) {
    polling_ = false;
    if (!revs) return;
    for (std::size_t i = 0; i < games.size(); ++i) {
      // A game with no events has expired.
      (*revs)[i] == 0 ? core_.rooms.reload(games[i]) : core_.rooms.expect(games[i], (*revs)[i]);
    }
  };
  cluster_.store.revs(std::move(games), std::move(compare));
}

}  // namespace crownhead::lobby
