#include "core/core.hpp"

#include <utility>

#include "protocol/answers.hpp"

namespace crownhead::lobby {
namespace {

namespace request = protocol::request;

template <class Body>
void dispatch(Core& core, const Reply& reply, const Body& body) {
  if constexpr (requires { core.games.serve(reply, body); }) {
    core.games.serve(reply, body);
  } else if constexpr (requires { core.subscribers.serve(reply, body); }) {
    core.subscribers.serve(reply, body);
  } else if constexpr (requires { core.coach.serve(reply, body); }) {
    core.coach.serve(reply, body);
  } else if constexpr (requires { core.lookups.serve(reply, body); }) {
    core.lookups.serve(reply, body);
  } else if constexpr (requires { core.tournaments.serve(reply, body); }) {
    core.tournaments.serve(reply, body);
  } else {
    core.players.serve(reply, body);
  }
}

void dispatch(Core& /*core*/, const Reply& reply, const request::Malformed& malformed) {
  reply.refuse({Code::bad_message, malformed.why});
}

void dispatch(Core& /*core*/, const Reply& reply, const request::Ping& /*ping*/) {
  reply.answer(protocol::write_pong());
}

}  // namespace

Core::Core(const World& outside, const Limits& bounds, std::string build,
           const Deployment& deployed)
    : world(outside),
      limits(bounds),
      deployment(deployed),
      players(world, std::move(build), connections, time, peers, quota, rooms, queue) {
  rooms.when_tournament_game_ends(std::bind_front(&Director::wake, &director));
  deployment.timers.every_second([this] { tick(); });
}

void Core::receive(ConnectionId id, std::string_view message, Frame frame) {
  const auto connection = connections.at(id);
  protocol::Request request =
      frame == Frame::text
          ? protocol::read_request(message)
          : protocol::Request{
                .body = request::Malformed{for_programs("A message must be text, not binary.")}};
  const Reply reply{connection, std::move(request.id), std::move(request.game), world.monitor};

  if (const auto refusal = quota.spend_message(*connection)) {
    if (quota.floods(*connection)) connection->receiver->dismiss();
    return reply.refuse(*refusal);
  }
  if (!connection->identity && !std::holds_alternative<request::Hello>(request.body) &&
      !std::holds_alternative<request::Malformed>(request.body)) {
    return reply.refuse({Code::hello_first, for_programs("Send `hello` first.")});
  }
  std::visit([&](const auto& body) { dispatch(*this, reply, body); }, request.body);
}

void Core::disconnect(ConnectionId id) {
  Connection& connection = *connections.at(id);
  connection.receiver = nullptr;
  connection.leaving.request_stop();
  players.sign_out(connection);
  coach.part_with(connection);
  connections.remove(id);
}

void Core::tick() {
  time.tick(sweep.any_pending() || rooms.any_deadline() || director.any_timed());
  rooms.tick();
  sweep.tick();
  queue.tick();
  director.tick();
  notifier.tick();
  quota.tick();
}

void Core::stop(std::function<void()> done) {
  deployment.timers.stop();
  rooms.stop();
  deployment.journal.stop(std::move(done));
}

}  // namespace crownhead::lobby
