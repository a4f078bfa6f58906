#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>

#include "lobby/limits.hpp"
#include "ports/bus.hpp"
#include "ports/clock.hpp"
#include "ports/game_store.hpp"
#include "ports/monitor.hpp"
#include "ports/notification_store.hpp"
#include "ports/player_store.hpp"
#include "ports/pusher.hpp"
#include "ports/receiver.hpp"
#include "ports/scheduler.hpp"
#include "ports/searcher.hpp"
#include "ports/shared_store.hpp"
#include "ports/tournament_store.hpp"
#include "protocol/collection.hpp"

namespace crownhead::lobby {

// The ports are the lobby's own vocabulary.
using namespace ports;

/// What a lobby needs to be one of several on the same store.
struct Cluster {
  SharedStore& store;
  Bus& bus;
};

/// Everything outside that the lobby can reach. None of it may answer a lobby that is gone.
struct World {
  GameStore& games;
  PlayerStore& players;
  Clock& clock;
  Searcher& searcher;
  Scheduler& scheduler;
  Monitor& monitor;
  /// 64 bits that nobody can guess, for tokens, ids and seeds.
  std::function<std::uint64_t()> random;
  NotificationStore& notifications;
  Pusher* pusher;  ///< Null if notifications are off.
  TournamentStore& tournaments;
  std::string site_name;  ///< For the `Site` tag of a game's PDN.
};

/// The system's secure random source, for World::random.
std::uint64_t secure_random();

enum class ConnectionId : std::uint64_t {};

enum class Frame { text, binary };

struct Statistics {
  std::size_t connections = 0;
  std::size_t searching = 0;            ///< For a Quick match.
  std::size_t rooms = 0;                ///< In memory.
  std::map<Mode, std::size_t> playing;  ///< Among those rooms.
  std::size_t tournaments = 0;          ///< In memory.
};

/// The whole service behind the sockets. It is used from one thread, and never waits.
class Lobby {
 public:
  /// `build` identifies the page, for `welcome`. With no `cluster`, the lobby has the store to
  /// itself.
  Lobby(World world, Limits limits, std::string build, std::optional<Cluster> cluster);
  ~Lobby();

  /// `receiver` must live until disconnect. Limits are counted for each `address`.
  ConnectionId connect(Receiver& receiver, std::string address);

  /// Takes a connection's next message, once Receiver::ready has answered the last.
  void receive(ConnectionId connection, std::string_view message, Frame frame = Frame::text);

  /// May come at any time, also while a message is being dealt with.
  void disconnect(ConnectionId connection);

  /// Someone who asks over HTTP. Once they are `leaving`, they may never be answered.
  struct Visitor {
    std::string address;
    std::stop_token leaving;
  };

  /// Takes the body of an HTTP answer, perhaps before the call that it was given to returns.
  using Fetched = std::function<void(std::variant<std::string, Refusal>)>;

  void export_pdn(const GameId& game, const Visitor& visitor, const Fetched& done);

  /// A tournament's standings as CSV, and its games as PDN.
  void export_standings(const TournamentId& tournament, const Visitor& visitor,
                        const Fetched& done);
  void export_games(const TournamentId& tournament, const Visitor& visitor, const Fetched& done);

  /// The games of a PDN file. Nothing of it is kept.
  void import_pdn(protocol::Upload upload, const Visitor& visitor, const Fetched& done);

  /// The PDN of an annotated game that is given as JSON. Nothing of it is kept.
  void compose_pdn(std::string game, const Visitor& visitor, const Fetched& done);

  /// Whether moves can be stored.
  bool healthy() const;

  /// Has `task` called every few seconds while this lobby cannot reach the store and others of its
  /// cluster can. Its players' clocks then run, so they should be sent elsewhere. It must not call
  /// the lobby.
  void when_stranded(std::function<void()> task);

  Statistics statistics() const;

  /// Starts no more work of its own, stops the clocks, and calls `done` once the writes under way
  /// have been answered and the time is saved. Pass in no messages after this.
  void stop(std::function<void()> done);

  class Impl;

 private:
  std::unique_ptr<Impl> impl_;
};

}  // namespace crownhead::lobby
