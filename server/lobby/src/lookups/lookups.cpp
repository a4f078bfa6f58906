#include "lookups/lookups.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/offload.hpp"
#include "lookups/pdn_tags.hpp"
#include "protocol/annotated_game.hpp"
#include "protocol/answers.hpp"

namespace crownhead::lobby {
namespace {

namespace request = protocol::request;

/// An answer with no more moves than this takes less time to write than to hand over.
constexpr std::size_t most_moves_on_loop = 200;

constexpr std::chrono::seconds time_for_file{30};

/// A file is decoded, and then described in an answer.
constexpr std::size_t working_bytes_per_file_byte = 4;

/// JSON is parsed whole, and each of its values takes a node and a name.
constexpr std::size_t working_bytes_per_json_byte = 48;

/// A copy of the room's game for other threads, made once for each step however many ask.
std::shared_ptr<const engine::Game> snapshot_of(LiveRoom& live) {
  if (!live.snapshot) live.snapshot = std::make_shared<const engine::Game>(live.room->game);
  return live.snapshot;
}

}  // namespace

void Lookups::serve(const Reply& reply, const request::Position& asked) {
  const engine::Game game{*asked.variant, asked.position};
  const protocol::View view{*asked.variant, asked.bottom};
  const auto quick = game.routes(protocol::most_routes, at_once);
  if (quick && quick->size() <= most_moves_on_loop) {
    return reply.answer(protocol::write_position(game, *quick, view));
  }
  offload(world_, reply.detach(),
          {.priority = Priority::interactive, .working_bytes = Routes::working_bytes},
          [game, view](const engine::ShouldStop& should_stop) {
            const auto routes = game.routes(protocol::most_routes, should_stop);
            return routes ? answering(protocol::write_position(game, *routes, view)) : nullptr;
          });
}

void Lookups::serve(const Reply& reply, const request::History& /*history*/) {
  auto write = [this, reply, by = *reply.connection()->identity](LiveRoom& live) {
    const room::Room& room = *live.room;
    const protocol::View view = room.view_for(by);
    if (room.game.played().size() <= most_moves_on_loop) {
      return reply.answer(protocol::write_history(live.id, room.step, room.game, view));
    }
    const auto game = snapshot_of(live);
    offload(world_, reply, {.priority = Priority::interactive, .bytes = game->bytes()},
            [id = live.id, step = room.step, game, view](const engine::ShouldStop&) {
              return answering(protocol::write_history(id, step, *game, view));
            });
  };
  rooms_.look(reply, reply.game(), std::move(write));
}

void Lookups::export_pdn(const GameId& game, const Lobby::Visitor& visitor,
                         const Lobby::Fetched& done) {
  auto write = [this, visitor, done](LiveRoom& live, const room::Change&) {
    const auto line = snapshot_of(live);
    auto work = [line, tags = pdn_tags_of(live, world_.site_name), done](const auto&, const auto&) {
      return [done, pdn = engine::write_pdn(*line, tags)] { done(pdn); };
    };
    world_.scheduler.submit({.owner = {visitor.address},
                             .priority = Priority::interactive,
                             .bytes = line->bytes(),
                             .cancel = visitor.leaving,
                             .work = std::move(work),
                             .refused = done});
  };
  rooms_.submit(game, {.then = std::move(write), .refused = done, .address = visitor.address});
}

template <class Convert>
void Lookups::convert_body(Convert convert, std::size_t bytes, std::size_t working_bytes,
                           const Lobby::Visitor& visitor, const Lobby::Fetched& done) {
  auto work = [convert = std::move(convert), done](const engine::ShouldStop& should_stop,
                                                   const Task::Post& /*post*/) {
    return [done, answer = convert(should_stop)]() mutable { done(std::move(answer)); };
  };
  world_.scheduler.submit({.owner = {visitor.address},
                           .bytes = bytes,
                           .working_bytes = working_bytes + Routes::working_bytes,
                           .time_limit = time_for_file,
                           .cancel = visitor.leaving,
                           .work = std::move(work),
                           .refused = done});
}

void Lookups::import_pdn(protocol::Upload upload, const Lobby::Visitor& visitor,
                         const Lobby::Fetched& done) {
  const std::size_t bytes = upload.bytes.size();
  convert_body(std::bind_front(protocol::write_collection, std::move(upload)), bytes,
               bytes * working_bytes_per_file_byte, visitor, done);
}

void Lookups::compose_pdn(std::string game, const Lobby::Visitor& visitor,
                          const Lobby::Fetched& done) {
  const std::size_t bytes = game.size();
  convert_body(std::bind_front(protocol::write_annotated_game, std::move(game)), bytes,
               std::min(bytes, protocol::most_annotated_bytes) * working_bytes_per_json_byte,
               visitor, done);
}

}  // namespace crownhead::lobby
