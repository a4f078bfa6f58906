#include "games/games.hpp"

#include <utility>

#include "base/secrets.hpp"
#include "protocol/answers.hpp"

namespace crownhead::lobby {
namespace {

namespace command = room::command;
namespace request = protocol::request;

template <class Fact>
bool begins_with(const room::Change& change) {
  return !change.events.empty() && std::holds_alternative<Fact>(change.events.front().fact);
}

}  // namespace

room::Decision Games::decide(LiveRoom& live, Connection& connection, const room::Command& command,
                             const room::Circumstances& circumstances) {
  if (live.room->seat_of(command.by) && live.routes.explosive(live.room->game)) {
    if (auto refusal = quota_.spend_explosive(connection.address)) return *refusal;
  }
  room::Decision decision = room::decide(*live.room, command, circumstances);
  if (const auto* change = std::get_if<room::Change>(&decision)) {
    auto refusal = subscriptions_.refuse_to_open(connection, live.id);
    if (!refusal && change->rematch) refusal = quota_.spend_new_game(connection);
    if (refusal) return *refusal;
  }
  return decision;
}

void Games::act(const Reply& reply, ActionFor action_for) {
  auto judge = [this, reply, command = room::Command{*reply.connection()->identity},
                action_for = std::move(action_for)](
                   LiveRoom& live, const room::Circumstances& circumstances) mutable {
    command.action = action_for(*live.room, command.by);
    return decide(live, *reply.connection(), command, circumstances);
  };
  auto done = [this, reply, arrived = world_.clock.now()](LiveRoom& live,
                                                          const room::Change& change) {
    acted(live, change, reply);
    if (begins_with<room::event::Moved>(change)) world_.monitor.moved(world_.clock.now() - arrived);
  };
  rooms_.submit(reply.game(), {std::move(judge), std::move(done),
                               [reply](const Refusal& refusal) { reply.refuse(refusal); }});
}

void Games::act(const Reply& reply, const command::Action& action) {
  act(reply, [action](const room::Room& /*room*/, const Identity& /*by*/) { return action; });
}

void Games::acted(LiveRoom& live, const room::Change& change, const Reply& reply) {
  subscriptions_.open(live, reply);
  const bool people_begin =
      begins_with<room::event::Joined>(change) || (change.rematch && live.room->between_people());
  if (people_begin) queue_.withdraw(live.room->players);
  if (change.rematch) begin_rematch(live, change.rematch->id);
}

void Games::begin_rematch(const LiveRoom& old, const GameId& next) {
  std::vector<std::shared_ptr<Connection>> players;
  for (const auto& [id, member] : old.audience.players()) players.push_back(member.connection);
  if (players.empty()) return;
  const auto open = [this, players](LiveRoom& live, const room::Change& /*change*/) {
    subscriptions_.open(live, players);
  };
  rooms_.submit(next, {.done = open, .checked = true});
}

Text Games::pass_on(const LiveRoom& live, const notice::Said& said, const Connection* except) {
  Text text =
      std::make_shared<const std::string>(protocol::write_said(live.id, said.seat, said.phrase));
  live.audience.for_each([&](const Audience::Member& member) {
    if (member.connection.get() != except) member.connection->send(text);
  });
  return text;
}

command::Terms Games::terms_of(const request::Terms& terms) const {
  return {terms.what, terms.step, new_game_id(world_.random)};
}

void Games::serve(const Reply& reply, const request::Create& create) {
  room::event::Created created{.settings = {.mode = create.mode,
                                            .variant = create.variant,
                                            .start = create.start,
                                            .clock = create.clock},
                               .players = {.first = reply.connection()->identity->players.front()},
                               .date = world_.date()};
  if (create.mode == Mode::computer) created.settings.level = create.level;

  quota_.grant_new_game(reply, [this, reply, created] {
    if (const auto refusal = subscriptions_.refuse_to_open(*reply.connection(), {})) {
      return reply.refuse(*refusal);
    }
    if (!rooms_.has_space()) return reply.refuse(server_full());
    const room::NewGame game{new_game_id(world_.random), room::create(created, journal_.now())};
    journal_.commit({journal_.describe(game)}, [this, reply, game](Committed committed) {
      if (committed != Committed::stored) return reply.refuse(cannot_store());
      rooms_.adopt(game);
      rooms_.submit(
          game.id,
          {.done = [this, reply](LiveRoom& live, const auto&) { subscriptions_.open(live, reply); },
           .refused = [reply](const Refusal& refusal) { reply.refuse(refusal); },
           .checked = true});
    });
  });
}

void Games::serve(const Reply& reply, const request::Open& /*open*/) {
  rooms_.look(reply, reply.game(), [this, reply](LiveRoom& live) {
    auto refusal = subscriptions_.refuse_to_open(*reply.connection(), live.id);
    if (!refusal) refusal = subscriptions_.refuse_to_watch(*reply.connection(), live);
    refusal ? reply.refuse(*refusal) : subscriptions_.open(live, reply);
  });
}

void Games::serve(const Reply& reply, const request::Close& /*close*/) {
  subscriptions_.close(*reply.connection(), reply.game());
  reply.finish();
}

void Games::serve(const Reply& reply, const request::History& /*history*/) {
  rooms_.look(reply, reply.game(), [reply, by = *reply.connection()->identity](LiveRoom& live) {
    const room::Room& room = *live.room;
    reply.answer(protocol::write_history(live.id, room.step, room.game, room.view_for(by)));
  });
}

void Games::serve(const Reply& reply, const request::Say& say) {
  rooms_.look(reply, reply.game(),
              [this, reply, say, by = *reply.connection()->identity](LiveRoom& live) {
                const auto& speaker = reply.connection();
                auto refusal = room::refuse_to_hear(*live.room, by);
                if (!refusal) refusal = subscriptions_.refuse_to_open(*speaker, live.id);
                if (!refusal) refusal = quota_.spend_phrase(*speaker);
                if (refusal) return reply.refuse(*refusal);

                subscriptions_.open(live, {&speaker, 1});
                const notice::Said said{*live.room->seat_of(by), say.phrase};
                herald_.tell(live.id, said);
                reply.answer(*pass_on(live, said, speaker.get()));
              });
}

void Games::serve(const Reply& reply, const request::Move& move) {
  const Duration round_trip = reply.connection()->receiver->round_trip();
  act(reply, [move, round_trip](const room::Room& room, const Identity& by) {
    return command::Move{move.step, room.view_for(by).squares_of(move.path), round_trip};
  });
}

void Games::serve(const Reply& reply, const request::Join& /*join*/) {
  act(reply, command::Join{});
}

void Games::serve(const Reply& reply, const request::Resign& /*resign*/) {
  act(reply, command::Resign{});
}

void Games::serve(const Reply& reply, const request::Offer& terms) {
  act(reply, command::Propose{terms_of(terms)});
}

void Games::serve(const Reply& reply, const request::Accept& terms) {
  act(reply, command::Accept{terms_of(terms)});
}

void Games::serve(const Reply& reply, const request::Decline& terms) {
  act(reply, command::Decline{terms_of(terms)});
}

void Games::serve(const Reply& reply, const request::Claim& /*claim*/) {
  act(reply, command::Claim{});
}

void Games::serve(const Reply& reply, const request::AskSeat& ask) {
  act(reply, command::AskSeat{ask.seat});
}

void Games::serve(const Reply& reply, const request::AnswerSeat& answer) {
  act(reply, command::AnswerSeat{answer.request, answer.allow});
}

void Games::serve(const Reply& reply, const request::ReclaimSeat& /*reclaim*/) {
  act(reply, command::ReclaimSeat{});
}

}  // namespace crownhead::lobby
