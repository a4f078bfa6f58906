#include "protocol/state.hpp"

#include "engine/notation.hpp"
#include "view_writer.hpp"

namespace crownhead::protocol {
namespace {

std::optional<Seat> turn_of(const Outline& outline) {
  if (outline.status != Status::playing) return std::nullopt;
  return outline.position.turn() == outline.first_side ? Seat::first : Seat::second;
}

/// Writes `item` as an object with the fields that `write_members` gives it, or else null.
template <class Nullable, class Members>
void write_or_null(JsonWriter& json, const Nullable& item, Members write_members) {
  if (item) {
    json.object([&] { write_members(*item); });
  } else {
    json.null();
  }
}

void write_outline(JsonWriter& json, const Outline& outline) {
  json.field("game", outline.game)
      .field("variant", outline.variant->id)
      .field("mode", outline.mode)
      .field_if("level", outline.level)
      .field("status", outline.status)
      .field("seat", outline.seat)
      .field("turn", turn_of(outline))
      .field("colors", BySeat<engine::Side>{outline.first_side, other(outline.first_side)});
  json.key("names").list(both_seats, [&](Seat seat) {
    outline.names[seat].empty() ? json.null() : json.value(Prose{outline.names[seat]});
  });
  if (!outline.tournament.empty()) json.field("tournament", outline.tournament);
  write_board(json, outline.view(), outline.position);
  write_or_null(json.key("result"), outline.result, [&](const Result& result) {
    json.field("winner", result.winner).field("reason", result.reason);
  });
}

void write_play(JsonWriter& json, const State& state) {
  const Outline& outline = state.outline;
  const View view = outline.view();
  json.field("ply", state.played.size())
      .field("fen", engine::write_fen(*outline.variant, outline.position))
      .field("counts", BySeat<int>{outline.position.count(outline.side_of(Seat::first)),
                                   outline.position.count(outline.side_of(Seat::second))})
      .field("forced", state.forced);
  if (state.drawn_plies > 0) json.field("drawnPlies", state.drawn_plies);
  write_routes(json.key("moves"), view, state.moves);
  write_outranked(json, view, state.outranked);
  write_or_null(json.key("last"), state.played.empty() ? nullptr : &state.played.back(),
                [&](const engine::Move& move) { write_route(json, view, move); });
  if (const auto& count = state.draw_in) {
    json.key("drawIn").object(
        [&] { json.field("plies", count->plies_left).field("reason", reason_for(count->cause)); });
  }
}

void write_times(JsonWriter& json, const State& state) {
  if (const auto& clock = state.clock) {
    json.key("clock").object([&] {
      json.field("ms", clock->left)
          .field("running", clock->running)
          .field("increment", std::chrono::duration<double>{clock->increment}.count());
    });
  }
  json.field_if("claimInMs", state.claim_in).field_if("abortInMs", state.abort_in);
  json.field_if("forfeitInMs", state.forfeit_in);
  if (state.can_abort) json.field("canAbort", true);
}

void write_people(JsonWriter& json, const State& state) {
  json.field("present", state.present).field("watchers", state.watchers);
  if (const auto& offer = state.offer) {
    json.key("offer").object([&] { json.field("what", offer->what).field("by", offer->by); });
  }
  if (const auto& asked = state.seat_request) {
    json.key("seatRequest").object([&] {
      json.field("seat", asked->seat).field("number", asked->number).field("yours", asked->yours);
      json.field_if("code", asked->code);
    });
  }
  json.field_if("next", state.next)
      .field_if("handedOver", state.handed_over)
      .field_if("reclaim", state.reclaim)
      .field_if("score", state.score)
      .field_if("emptySeat", state.empty_seat);
  if (state.bots != BySeat<bool>{}) json.field("bots", state.bots);
  if (!state.missed.empty()) {
    json.key("missed").list(state.missed, [&](Phrase phrase) { json.value(phrase); });
  }
}

}  // namespace

std::string write_state(const State& state) {
  JsonWriter json{"state"};
  write_outline(json, state.outline);
  json.field("rev", state.rev).field("step", state.step);
  write_play(json, state);
  write_times(json, state);
  write_people(json, state);
  return std::move(json).finish();
}

std::string write_games(std::span<const ListedGame> games, std::optional<std::int64_t> more) {
  JsonWriter json{"games"};
  json.key("games").list(games, [&](const ListedGame& game) {
    json.object([&] {
      write_outline(json, game.outline);
      json.field("created", game.created.time_since_epoch());
    });
  });
  json.field_if("more", more);
  return std::move(json).finish();
}

}  // namespace crownhead::protocol
