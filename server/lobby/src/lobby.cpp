#include "lobby/lobby.hpp"

#include <utility>

#include "cluster/peers.hpp"
#include "coach/coach.hpp"
#include "games/export.hpp"
#include "games/games.hpp"
#include "pairing/lone_queue.hpp"
#include "pairing/shared_queue.hpp"
#include "players/players.hpp"
#include "protocol/answers.hpp"
#include "rooms/sweep.hpp"

namespace crownhead::lobby {

namespace request = protocol::request;

/// Holds the lobby's parts, and passes each request to the one that serves it.
class Lobby::Impl {
 public:
  Impl(World outside, const Limits& bounds, std::string build)
      : world(std::move(outside)),
        limits(bounds),
        players(world, std::move(build), connections, herald, subscriptions, *queue) {
    if (world.cluster) peers.emplace(world, alarm, herald, journal, rooms, games, players, *queue);
    alarm.ring_by(next_tick);
  }

  void receive(const std::shared_ptr<Connection>& connection, std::string_view message,
               Frame frame) {
    protocol::Request request =
        frame == Frame::text
            ? protocol::read_request(message)
            : protocol::Request{.body = request::Malformed{"A message must be text, not binary."}};
    const Reply reply{connection, std::move(request.id), std::move(request.game), world.monitor};

    if (const auto refusal = quota.spend_message(*connection)) {
      if (quota.floods(*connection)) connection->receiver->dismiss();
      return reply.refuse(*refusal);
    }
    if (!connection->identity && !std::holds_alternative<request::Hello>(request.body) &&
        !std::holds_alternative<request::Malformed>(request.body)) {
      return reply.refuse({Code::hello_first, "Send `hello` first."});
    }
    std::visit([&](const auto& body) { serve(reply, body); }, request.body);
  }

  World world;
  Limits limits;
  Connections connections;
  std::uint64_t connections_made = 0;
  Instant next_tick = world.clock.now();
  bool stopped = false;

  Alarm alarm{world.clock, [this] { ring(); }};
  Herald herald{world};
  Journal journal{world, limits.grace};
  Quota quota{world, limits};
  Publisher publisher{journal, limits};
  Rooms rooms{world, limits, journal, publisher, alarm};
  Sweep sweep{world, limits, journal, rooms};
  Subscriptions subscriptions{limits, journal, publisher, rooms};
  std::unique_ptr<Queue> queue = make_queue();
  Games games{world, herald, journal, rooms, subscriptions, *queue, quota};
  Coach coach{world, rooms, quota};
  Players players;
  std::optional<Peers> peers;

 private:
  std::unique_ptr<Queue> make_queue() {
    if (!world.cluster) return std::make_unique<LoneQueue>(world, journal, rooms, subscriptions);
    return std::make_unique<SharedQueue>(world, herald, journal, rooms, subscriptions);
  }

  void ring() {
    if (stopped) return;
    if (world.clock.now() >= next_tick) {
      next_tick = world.clock.now() + std::chrono::seconds{1};
      journal.tick(sweep.any_pending() || rooms.any_deadline());
      rooms.tick();
      sweep.tick();
      queue->tick();
      quota.tick();
      if (peers) peers->tick();
    }
    if (peers) peers->ring();
    rooms.ring();
    alarm.ring_by(next_tick);
  }

  template <class Body>
  void serve(const Reply& reply, const Body& body) {
    if constexpr (requires { games.serve(reply, body); }) {
      games.serve(reply, body);
    } else if constexpr (requires { coach.serve(reply, body); }) {
      coach.serve(reply, body);
    } else {
      players.serve(reply, body);
    }
  }

  static void serve(const Reply& reply, const request::Malformed& malformed) {
    reply.refuse({Code::bad_message, malformed.cause});
  }

  static void serve(const Reply& reply, const request::Ping& /*ping*/) {
    reply.answer(protocol::write_pong());
  }

  void serve(const Reply& reply, const request::Queue& search) {
    quota.grant_new_game(reply, [this, reply, search] {
      const auto refusal = subscriptions.refuse_to_open(*reply.connection(), {});
      refusal ? reply.refuse(*refusal) : queue->enter(reply, *search.variant);
    });
  }

  // NOLINTNEXTLINE(readability-make-member-function-const): the template would then be chosen
  void serve(const Reply& reply, const request::Unqueue& /*unqueue*/) {
    queue->leave(*reply.connection(), [reply] { reply.answer(protocol::write_unqueued()); });
  }
};

Lobby::Lobby(World world, Limits limits, std::string build)
    : impl_(std::make_unique<Impl>(std::move(world), limits, std::move(build))) {}

Lobby::~Lobby() = default;

ConnectionId Lobby::connect(Receiver& receiver, std::string address) {
  const ConnectionId id{++impl_->connections_made};
  impl_->connections[id] =
      std::make_shared<Connection>(Connection{id, &receiver, std::move(address)});
  return id;
}

void Lobby::receive(ConnectionId connection, std::string_view message, Frame frame) {
  impl_->receive(impl_->connections.at(connection), message, frame);
}

void Lobby::disconnect(ConnectionId connection) {
  const auto entry = impl_->connections.extract(connection);
  entry.mapped()->receiver = nullptr;
  impl_->players.sign_out(*entry.mapped());
  impl_->coach.part_with(*entry.mapped());
}

void Lobby::export_pdn(const GameId& game, const std::string& address, Fetched done) {
  if (auto refusal = impl_->quota.spend_export(address)) return done(*std::move(refusal));
  Errand errand{.done = [done](LiveRoom& live, const auto&) { done(pdn_of(live.id, *live.room)); }};
  errand.refused = std::move(done);
  impl_->rooms.submit(game, std::move(errand));
}

std::optional<Refusal> Lobby::admit_file(const std::string& address) {
  return impl_->quota.spend_file(address);
}

void Lobby::import_pdn(protocol::Upload upload, Fetched done) {
  // The answer's receiver may hold a socket, so it is let go on this thread and not the reader's.
  const auto answer = std::make_shared<Fetched>(std::move(done));
  auto read = [upload = std::move(upload), answer](const engine::ShouldStop& should_stop,
                                                   const Background::Post& post) {
    post([answer, games = protocol::write_collection(upload, should_stop)] {
      std::exchange(*answer, nullptr)(games);
    });
  };
  if (!impl_->world.background.start(Chore::file, std::move(read))) (*answer)(server_full());
}

bool Lobby::healthy() const {
  return impl_->journal.healthy();
}

void Lobby::when_stranded(std::function<void()> task) {
  if (impl_->peers) impl_->peers->stranded = std::move(task);
}

Census Lobby::census() const {
  Census census{.connections = impl_->connections.size(), .searching = impl_->queue->size()};
  impl_->rooms.count(census);
  return census;
}

void Lobby::stop(std::function<void()> done) {
  impl_->stopped = true;
  impl_->rooms.stop();
  impl_->journal.stop(std::move(done));
}

}  // namespace crownhead::lobby
