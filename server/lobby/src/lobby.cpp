#include "lobby/lobby.hpp"

#include <utility>

#include "cluster/node.hpp"
#include "games/export.hpp"
#include "pairing/local_tickets.hpp"
#include "time/local_time.hpp"

namespace crownhead::lobby {
namespace {

/// A lobby that has the store to itself.
class Alone final : public Lobby::Impl {
 public:
  Alone(World world, const Limits& limits, std::string build)
      : world_(std::move(world)),
        journal_(world_.games, time_, limits.grace, peers_.takeover_delay()),
        core_(world_, limits, std::move(build), {timers_, time_, peers_, journal_, tickets_}) {}

  Core& core() override { return core_; }

 private:
  World world_;
  Timers timers_{world_.clock};
  LocalTime time_{world_};
  NoPeers peers_{world_.games};
  Journal journal_;
  LocalTickets tickets_{journal_};
  Core core_;
};

}  // namespace

Lobby::Lobby(World world, Limits limits, std::string build, std::optional<Cluster> cluster) {
  if (cluster) {
    impl_ = std::make_unique<Node>(std::move(world), limits, std::move(build), *cluster);
  } else {
    impl_ = std::make_unique<Alone>(std::move(world), limits, std::move(build));
  }
}

Lobby::~Lobby() = default;

ConnectionId Lobby::connect(Receiver& receiver, std::string address) {
  return impl_->core().connections.add(receiver, std::move(address));
}

void Lobby::receive(ConnectionId connection, std::string_view message, Frame frame) {
  impl_->core().receive(connection, message, frame);
}

void Lobby::disconnect(ConnectionId connection) {
  impl_->core().disconnect(connection);
}

void Lobby::export_pdn(const GameId& game, const std::string& address, Fetched done) {
  if (auto refusal = impl_->core().quota.spend_export(address)) return done(*std::move(refusal));
  Task task{.then = [done](LiveRoom& live, const auto&) { done(pdn_of(live.id, *live.room)); }};
  task.refused = std::move(done);
  impl_->core().rooms.submit(game, std::move(task));
}

std::optional<Refusal> Lobby::admit_file(const std::string& address) {
  return impl_->core().quota.spend_file(address);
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
  if (!impl_->core().world.background.start(Chore::file, std::move(read))) (*answer)(server_full());
}

bool Lobby::healthy() const {
  return impl_->core().time.healthy();
}

void Lobby::when_stranded(std::function<void()> task) {
  impl_->stranded = std::move(task);
}

Census Lobby::census() const {
  Core& core = impl_->core();
  Census census{.connections = core.connections.size(), .searching = core.queue.size()};
  core.rooms.count(census);
  return census;
}

void Lobby::stop(std::function<void()> done) {
  impl_->core().stop(std::move(done));
}

}  // namespace crownhead::lobby
