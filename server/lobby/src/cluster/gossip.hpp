#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/timers.hpp"
#include "cluster/notices.hpp"
#include "rooms/peers.hpp"
#include "time/service_time.hpp"

namespace crownhead::lobby {

/// A node's peers. It tells them over the bus how each room stands here, and remembers what they
/// have said of theirs.
class Gossip final : public Peers {
 public:
  Gossip(const World& world, const Cluster& cluster, Timers& timers, ServiceTime& time)
      : world_(world), cluster_(cluster), timers_(timers), time_(time), name_(world.random()) {}

  bool may_be_ahead() const override { return true; }
  Duration takeover_delay() const override;
  void read(const GameId& game, Rev known, Done<std::optional<Tail>> done) override;
  Attendance attendance(const LiveRoom& live) override;
  void report(const LiveRoom& live) override;
  void forget(const LiveRoom& live) override;
  void announce(const News& news) override;

  notice::Sender name() const { return name_; }
  void send(const std::string& topic, notice::Body body) const;

  /// Says how a room stands here. With `asks`, the others say the same.
  void tell(const LiveRoom& live, bool asks = false);

  /// Says it again, if the last time may soon be forgotten.
  void renew(const LiveRoom& live);

  /// Takes in how a room that is in memory stands at `sender`.
  void hear(const GameId& game, notice::Sender sender, const Attendance& attendance);

  /// Nobody can be known to be absent for a while. False if that was so already.
  bool doubt();
  bool in_doubt() const { return world_.clock.now() < doubt_until_; }

  /// Announces the latest changes of players again, since no poll would make up for their loss.
  void repeat_changes();

  /// The games that are followed on the bus, which are those in memory.
  std::vector<GameId> games() const;

 private:
  struct Report {
    Attendance attendance;
    Instant when;
  };

  struct Topic {
    std::map<notice::Sender, Report> heard;
    Report told;
    Rev told_rev = 0;
  };

  /// Subscribes to the game if it is new here.
  Topic& follow(const GameId& game);

  const World& world_;
  Cluster cluster_;
  Timers& timers_;
  ServiceTime& time_;
  notice::Sender name_;

  std::unordered_map<GameId, Topic> topics_;
  std::set<PlayerId> changed_players_;
  Instant doubt_until_ = Instant::min();
};

}  // namespace crownhead::lobby
