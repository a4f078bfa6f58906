#include "room/record.hpp"

#include "room/record_values.hpp"

namespace crownhead::room {
namespace {

using namespace stored;
using stored::write;

constexpr int record_version = 1;
/// Of a `created` whose first seat is empty, which a reader of version 1 would take for a player.
constexpr int second_seat_version = 2;
/// Of a `created` with an opening, without which an earlier reader would begin the game.
constexpr int opening_version = 3;
constexpr std::size_t usual_event_bytes = 120;
constexpr std::size_t usual_card_bytes = 200;

int version_of(const event::Fact& fact) {
  const auto* created = std::get_if<event::Created>(&fact);
  if (created == nullptr) return record_version;
  if (!created->opening.moves.empty()) return opening_version;
  return created->players.first.empty() ? second_seat_version : record_version;
}

void write(JsonWriter& json, const event::Created& created) {
  const Settings& settings = created.settings;
  write_kind(json, settings);
  write_position(json, *settings.variant, settings.start);
  write_clock(json, settings.clock);
  json.field("players", created.players);
  json.field("date", created.date.time_since_epoch());
  json.field_if("score", created.score);
  if (const auto& [moves, repeated] = created.opening; !moves.empty()) {
    json.key("opening").list(
        moves, [&](const engine::Move& move) { json.object([&] { write_move(json, move); }); });
    if (repeated) json.field("repeated", true);
  }
  if (created.bots != BySeat<bool>{}) json.field("bots", created.bots);
}

event::Fact read_created(const Json& json) {
  auto settings = read_kind<Settings>(json);
  settings.start = read_position(json, *settings.variant);
  settings.clock = read_clock(json);
  event::Created created{settings, read_players(json.at("players")),
                         Date{read_duration(json.at("date"))}};
  if (json.contains("score")) {
    const auto points = [&](int index) {
      return static_cast<int>(read_integer(json["score"].at(index), 0, INT32_MAX / 2));
    };
    created.score = {points(0), points(1)};
  }
  if (json.contains("opening")) {
    for (const Json& move : json["opening"].get_ref<const Json::array_t&>()) {
      created.opening.moves.push_back(read_move(move));
    }
    created.opening.repeated = json.value("repeated", false);
  }
  if (json.contains("bots")) {
    created.bots = {json["bots"].at(0).get<bool>(), json["bots"].at(1).get<bool>()};
  }
  return created;
}

void write(JsonWriter& json, const event::Joined& joined) {
  json.field("player", joined.player);
  if (joined.bot) json.field("bot", true);
}

event::Fact read_joined(const Json& json) {
  return event::Joined{read_id(json.at("player")), json.value("bot", false)};
}

void write(JsonWriter& json, const event::Moved& moved) {
  write_move(json, moved.move);
  json.field_if("left", moved.left);
}

event::Fact read_moved(const Json& json) {
  event::Moved moved{read_move(json)};
  if (json.contains("left")) moved.left = read_duration(json["left"]);
  return moved;
}

void write(JsonWriter& json, const event::TookBack& took_back) {
  json.field("plies", took_back.plies);
}

event::Fact read_took_back(const Json& json) {
  return event::TookBack{static_cast<int>(read_integer(json.at("plies"), 0, INT32_MAX))};
}

void write(JsonWriter& json, const event::Offered& offered) {
  json.field("what", offered.offer.what);
  json.field("by", offered.offer.by);
}

event::Fact read_offered(const Json& json) {
  return event::Offered{
      {*read_word(json.at("what"), find_word<Proposal>), read_seat(json.at("by"))}};
}

void write(JsonWriter& json, const event::Ended& ended) {
  write_result(json, ended.result);
  if (ended.called_off_by) json.field("by", *ended.called_off_by);
}

event::Fact read_ended(const Json& json) {
  event::Ended ended{read_result(json)};
  if (json.contains("by")) ended.called_off_by = read_seat(json.at("by"));
  return ended;
}

void write(JsonWriter& json, const event::Rematched& rematched) {
  json.field("next", rematched.next);
}

event::Fact read_rematched(const Json& json) {
  return event::Rematched{read_id(json.at("next"))};
}

void write(JsonWriter& json, const event::SeatAsked& asked) {
  json.field("seat", asked.seat);
  json.field("player", asked.by);
}

void write(JsonWriter& json, const event::SeatPassed& passed) {
  json.field("seat", passed.seat);
  json.field("player", passed.to);
}

void write(JsonWriter& json, const event::Said& said) {
  json.field("seat", said.seat);
  json.field("phrase", said.phrase);
}

event::Fact read_said(const Json& json) {
  return event::Said{read_seat(json.at("seat")), *read_word(json.at("phrase"), find_word<Phrase>)};
}

template <class Fact>
event::Fact read_seat_and_player(const Json& json) {
  return Fact{read_seat(json.at("seat")), read_id(json.at("player"))};
}

/// In the order of event::Fact.
constexpr Tags<event::Fact> tags{{
    {"created", read_created},
    {"joined", read_joined},
    {"moved", read_moved},
    {"took-back", read_took_back},
    {"offered", read_offered},
    {"declined", read_bare<event::Fact, event::Declined>},
    {"ended", read_ended},
    {"rematched", read_rematched},
    {"seat-asked", read_seat_and_player<event::SeatAsked>},
    {"seat-refused", read_bare<event::Fact, event::SeatRefused>},
    {"seat-passed", read_seat_and_player<event::SeatPassed>},
    {"said", read_said},
}};

/// Parses a record of a version that is known, and gives it to `read`.
template <class Read>
auto read_record(std::string_view text, Read read) {
  try {
    const Json json = Json::parse(text);
    const bool known = json.at("v") == record_version ||
                       ((json["v"] == second_seat_version || json["v"] == opening_version) &&
                        json.value("tag", "") == "created");
    if (!known) throw Unreadable("a record is of a later version");
    return read(json);
  } catch (const Json::exception& error) {
    throw Unreadable(error.what());
  }
}

}  // namespace

std::string write_event(const Event& event) {
  JsonWriter json{usual_event_bytes};
  json.field("v", version_of(event.fact));
  json.field("tag", tags[event.fact.index()].name);
  json.field("at", event.at.time_since_epoch());
  std::visit([&](const auto& fact) { write(json, fact); }, event.fact);
  return std::move(json).finish();
}

Event read_event(std::string_view text) {
  return read_record(text, [](const Json& json) {
    return Event{Time{read_duration(json.at("at"))}, read_fact(json, tags)};
  });
}

Room read_room(std::span<const std::string> events) {
  Events read;
  read.reserve(events.size());
  for (const std::string& text : events) read.push_back(read_event(text));
  return replay(read);
}

Room read_on(Room room, std::span<const std::string> events) {
  for (const std::string& text : events) apply(room, read_event(text));
  return room;
}

Card card_of(const Room& room) {
  const Settings& settings = room.settings;
  return {settings.mode,        settings.variant, settings.level,  settings.start.turn(),
          room.game.position(), room.result,      room.co_holders, settings.tournament};
}

std::string write_card(const Card& card) {
  JsonWriter json{usual_card_bytes};
  json.field("v", record_version);
  write_kind(json, card);
  json.field("first", card.first_side);
  write_position(json, *card.variant, card.position);
  if (card.result) write_result(json, *card.result);
  if (card.co_holders != BySeat<PlayerId>{}) json.field("coHolders", card.co_holders);
  return std::move(json).finish();
}

Card read_card(std::string_view text) {
  return read_record(text, [](const Json& json) {
    auto card = read_kind<Card>(json);
    card.first_side = *read_word(json.at("first"), find_word<engine::Side>);
    card.position = read_position(json, *card.variant);
    if (json.contains("reason")) card.result = read_result(json);
    if (json.contains("coHolders")) card.co_holders = read_players(json["coHolders"]);
    return card;
  });
}

}  // namespace crownhead::room
