#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <variant>

#include "rooms/live_room.hpp"

namespace crownhead::lobby {

/// What one lobby tells the others, since the store would tell them late or never.
namespace news {

struct Said {
  GameId game;
  Seat seat;
  Phrase phrase;
};

/// A friend has joined `game`, or it is the rematch of `from`.
struct Started {
  GameId game;
  GameId from;  ///< Whoever has this open is shown the start anyway.
  BySeat<PlayerId> players;
};

struct QueueChanged {};

/// The tokens that led to this player may now lead to more or to none, or their name has changed.
struct PlayerChanged {
  PlayerId player;
};

}  // namespace news

using News = std::variant<news::Said, news::Started, news::QueueChanged, news::PlayerChanged>;

/// The other lobbies that use the same store.
class Peers {
 public:
  virtual ~Peers() = default;

  /// Whether they may have stored events that this lobby has not heard of.
  virtual bool may_be_ahead() const = 0;

  /// How long the computer's move is left to the lobby that made the change before it.
  virtual Duration takeover_delay() const = 0;

  /// The events that follow a game's first `known`, whoever stored them.
  virtual void read(const GameId& game, Rev known, Done<std::optional<Tail>> done) = 0;

  /// Who has a loaded room open at the other lobbies.
  virtual Attendance attendance(const LiveRoom& live) = 0;

  /// The room or its audience may have changed.
  virtual void report(const LiveRoom& live) = 0;

  /// The room is leaving memory.
  virtual void forget(const LiveRoom& live) = 0;

  virtual void announce(const News& news) = 0;
};

/// Peers::read by way of loading the whole game.
inline void read_tail(GameStore& store, const GameId& game, Rev known,
                      Done<std::optional<Tail>> done) {
  store.load(game, [known, done = std::move(done)](auto events) {
    if (!events) return done(std::nullopt);
    const Rev rev = std::ssize(*events);
    events->erase(events->begin(), events->begin() + std::min(known, rev));
    done(Tail{rev, *std::move(events)});
  });
}

/// For a lobby that has the store to itself.
class NoPeers final : public Peers {
 public:
  explicit NoPeers(GameStore& store) : store_(store) {}

  bool may_be_ahead() const override { return false; }
  Duration takeover_delay() const override { return {}; }
  Attendance attendance(const LiveRoom& /*live*/) override { return {}; }
  void report(const LiveRoom& /*live*/) override {}
  void forget(const LiveRoom& /*live*/) override {}
  void announce(const News& /*news*/) override {}

  void read(const GameId& game, Rev known, Done<std::optional<Tail>> done) override {
    read_tail(store_, game, known, std::move(done));
  }

 private:
  GameStore& store_;
};

}  // namespace crownhead::lobby
