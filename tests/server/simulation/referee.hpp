#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "fakes/client.hpp"
#include "room/events.hpp"

namespace crownhead::simulation {

using fakes::Json;

/// A promise of the server's has been broken.
class Broken : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

void expect(bool holds, const char* promise);

/// Follows each game as it is stored and as it is shown, and throws Broken at the first thing that
/// is wrong. It keeps its own account, and shares no code with the room.
class Referee {
 public:
  /// `uptime` tells how long servers have been running, all told.
  Referee(Duration grace, bool clustered, std::function<Duration()> uptime)
      : grace_(grace), clustered_(clustered), uptime_(std::move(uptime)) {}

  void stored(const ports::Append& append);

  void move_sent(const GameId& game, Step step) { games_.at(game).sent.emplace(step, uptime_()); }
  void move_found(const engine::Game& line);

  void welcomed(const std::string& token, int person);
  void shown(const Json& state, int person);
  void queued(int person) { ++searches_[person]; }

  /// In a cluster a search begins here, and its player may be paired before they are answered.
  void ticket_stored(const ports::Ticket& ticket);

  Rev rev_of(const GameId& game) const { return std::ssize(games_.at(game).revs); }

  /// Once everyone has left and time enough has passed.
  void expect_nothing_owed() const;

  /// How often each kind of thing has happened.
  const std::map<std::string, long>& tally() const { return tally_; }

 private:
  struct Snapshot {
    engine::Position position;
    Step step = 0;
    Status status = Status::playing;
    BySeat<PlayerId> players;
    BySeat<Duration> left;
    std::array<BySeat<PlayerId>, 2> keepers;  ///< Once it is over: the first holders, and the last.
  };

  struct Game {
    room::Settings settings;
    engine::Game line;
    Snapshot now;
    BySeat<PlayerId> first_holders;
    BySeat<bool> has_moved;
    Time turn_began;
    std::optional<room::event::SeatAsked> asked;
    std::vector<Snapshot> revs;
    std::map<Step, Duration> sent;  ///< The uptime when a move was first sent or found, by step.

    Seat turn() const;
    bool clock_runs() const;
  };

  void begin(const GameId& id, const room::event::Created& created, Time at);
  void follow(Game& game, const room::Event& event);
  void check_names(const Game& game, const Snapshot& then, const Json& names);
  void check_ending(const Game& game, const Result& result, Time at) const;
  void check_move(Game& game, const room::event::Moved& moved, Time at) const;
  static void check_handover(Game& game, const room::event::SeatPassed& passed);
  static void charge(Game& game, Time at);

  Duration grace_;
  bool clustered_;
  std::function<Duration()> uptime_;
  std::map<GameId, Game> games_;
  std::set<GameId> rematches_;
  std::map<PlayerId, int> people_;
  std::map<int, int> searches_;              ///< Each person's, begun since they were last paired.
  std::map<PlayerId, int> stored_searches_;  ///< The same, in a cluster.
  std::set<ports::TicketId> tickets_;
  std::map<std::string, long> tally_;
};

}  // namespace crownhead::simulation
