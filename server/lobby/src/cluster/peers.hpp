#pragma once

#include <deque>
#include <functional>
#include <map>
#include <unordered_map>
#include <utility>

#include "cluster/herald.hpp"
#include "games/games.hpp"
#include "players/players.hpp"

namespace crownhead::lobby {

/// Keeps this lobby in step with the others of its cluster. It takes in their notices, polls the
/// store for what notices miss, and trades word of who has each game open.
class Peers final : Bus::Listener {
 public:
  Peers(const World& world, Alarm& alarm, Herald& herald, Journal& journal, Rooms& rooms,
        Games& games, Players& players, Queue& queue);

  /// Call once a second.
  void tick();

  /// Lets the rooms whose roll call is over begin, and sets the alarm for the next.
  void ring();

  /// See Lobby::when_stranded.
  std::function<void()> stranded = [] {};

 private:
  struct Word {
    Attendance attendance;
    Instant when;
  };

  /// What has been said about one room in memory.
  struct Talk {
    std::map<notice::Sender, Word> heard;
    Word told;
    Rev told_rev = 0;
  };

  void subscribed(const std::string& topic) override;
  void heard(const std::string& topic, const std::string& text) override;
  void take_in(const GameId& game, notice::Sender sender, const notice::Here& here);

  void enter(LiveRoom& live);
  void leave(const LiveRoom& live);
  void tell(const LiveRoom& live, bool asks = false);
  void tell_if_new(const LiveRoom& live);

  /// Who has a loaded room open at other lobbies.
  Attendance elsewhere(const LiveRoom& live);
  void count_in(LiveRoom& live);

  /// Nobody can be known to be absent for a while.
  void doubt();
  bool in_doubt() const { return world_.clock.now() < doubt_until_; }

  void look_for_stranding();

  std::vector<GameId> loaded_games();
  void poll(std::vector<GameId> games);

  const World& world_;
  Bus& bus_;
  Alarm& alarm_;
  Herald& herald_;
  Journal& journal_;
  Rooms& rooms_;
  Games& games_;
  Players& players_;
  Queue& queue_;

  std::unordered_map<GameId, Talk> talks_;
  std::deque<std::pair<Instant, GameId>> roll_calls_;  ///< By when each ends.
  Instant doubt_until_ = Instant::min();
  bool polling_ = false;
  bool another_reaches_ = false;  ///< The store, as heard since the last tick.
  int ticks_stranded_ = 0;
};

}  // namespace crownhead::lobby
