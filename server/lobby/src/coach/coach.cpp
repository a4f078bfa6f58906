#include "coach/coach.hpp"

#include <fmt/core.h>

#include <utility>

#include "protocol/answers.hpp"

namespace crownhead::lobby {

namespace request = protocol::request;

void Coach::answer_later(Chore chore, const Reply& reply,
                         std::function<std::string(const engine::ShouldStop&)> write) {
  auto work = [reply, write = std::move(write)](const engine::ShouldStop& should_stop,
                                                const Background::Post& post) {
    post([reply, answer = write(should_stop)] { reply.answer(answer); });
  };
  if (!world_.background.start(chore, std::move(work))) reply.refuse(server_full());
}

void Coach::serve(const Reply& reply, const request::Position& asked) {
  answer_later(Chore::position, reply, [asked](const engine::ShouldStop& /*should_stop*/) {
    return protocol::write_position({*asked.variant, asked.position},
                                    {*asked.variant, asked.bottom});
  });
}

void Coach::serve(const Reply& reply, const request::Hint& hint) {
  if (const auto refusal = quota_.spend_hint(*reply.connection())) return reply.refuse(*refusal);
  rooms_.look(
      reply, reply.game(), [this, reply, hint, by = *reply.connection()->identity](LiveRoom& live) {
        const room::Room& room = *live.room;
        if (const auto refusal = room::refuse_hint(room, by, hint.step))
          return reply.refuse(*refusal);

        answer_later(Chore::hint, reply,
                     [id = live.id, game = room.game, step = room.step,
                      view = room.view_for(by)](const engine::ShouldStop& should_stop) {
                       return protocol::write_hint(id, step, engine::hint(game, should_stop), view);
                     });
      });
}

void Coach::serve(const Reply& reply, const request::ReviewGame& /*review*/) {
  rooms_.look(
      reply, reply.game(), [this, reply, by = *reply.connection()->identity](LiveRoom& live) {
        const room::Room& room = *live.room;
        if (room.between_people() && room.status != Status::over) {
          return reply.refuse(
              {Code::not_allowed, "A game between two people is reviewed once it is over."});
        }
        reviews_.follow(reply, room.game, room.view_for(by));
      });
}

void Coach::serve(const Reply& reply, const request::ReviewLine& review) {
  // Any of its positions may be explosive, which shows only once the work is done.
  if (const auto refusal = quota_.spend_explosive(reply.connection()->address))
    return reply.refuse(*refusal);
  engine::Game line{*review.variant, review.start};
  for (const auto& path : review.paths) {
    auto move = line.find_route(path);
    if (!move) {
      return reply.refuse(
          {Code::illegal_move, fmt::format("`moves[{}]` is not legal.", line.played().size())});
    }
    line.play(*std::move(move));
  }
  reviews_.follow(reply, line, {*review.variant, review.start.turn()});
}

}  // namespace crownhead::lobby
