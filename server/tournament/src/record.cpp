#include "tournament/record.hpp"

#include "room/record_values.hpp"

namespace crownhead::tournament {
namespace {

using namespace room::stored;
using room::stored::write;

constexpr int record_version = 1;
constexpr std::size_t usual_event_bytes = 120;

int read_number(const Json& json) {
  return static_cast<int>(read_integer(json, 1, INT32_MAX));
}

void write(JsonWriter& json, const event::Created& created) {
  const TournamentSettings& settings = created.settings;
  json.field("title", protocol::Prose{settings.title})
      .field("format", settings.format)
      .field("variant", settings.variant->id);
  write_clock(json, settings.clock);
  if (settings.drawn_opening) json.field("drawn", true);
  if (settings.length) json.field("minutes", settings.length->count());
  json.field("organiser", created.organiser).field("code", created.code);
}

event::Fact read_created(const Json& json) {
  TournamentSettings settings{json.at("title").get<std::string>(),
                              *read_word(json.at("format"), find_word<Format>),
                              read_word(json.at("variant"), engine::find_variant), read_clock(json),
                              json.value("drawn", false)};
  if (json.contains("minutes"))
    settings.length = std::chrono::minutes{read_number(json["minutes"])};
  auto code = json.at("code").get<std::string>();
  if (code.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") != std::string::npos) {
    throw Unreadable("a code is malformed");
  }
  return event::Created{std::move(settings), read_id(json.at("organiser")), std::move(code)};
}

void write(JsonWriter& json, const event::Joined& joined) {
  json.field("player", joined.player);
}

event::Fact read_joined(const Json& json) {
  return event::Joined{read_id(json.at("player"))};
}

void write(JsonWriter& json, const event::ParticipationSet& set) {
  json.field("entrant", set.entrant).field("participation", set.participation);
}

event::Fact read_participation_set(const Json& json) {
  return event::ParticipationSet{read_number(json.at("entrant")),
                                 *read_word(json.at("participation"), find_word<Participation>)};
}

void write(JsonWriter& json, const event::Renamed& renamed) {
  json.field("entrant", renamed.entrant);
}

void write(JsonWriter& json, const event::ByeGiven& bye) {
  json.field("entrant", bye.entrant);
}

template <class Fact>
event::Fact read_entrant(const Json& json) {
  return Fact{read_number(json.at("entrant"))};
}

void write(JsonWriter& json, const event::JoiningSet& set) {
  json.field("open", set.open);
}

event::Fact read_joining_set(const Json& json) {
  return event::JoiningSet{json.at("open").get<bool>()};
}

void write(JsonWriter& json, const event::Paired& paired) {
  json.field("game", paired.game).field("entrants", paired.entrants);
}

event::Fact read_paired(const Json& json) {
  const Json& entrants = json.at("entrants");
  return event::Paired{read_id(json.at("game")),
                       {read_number(entrants.at(0)), read_number(entrants.at(1))}};
}

void write(JsonWriter& json, const event::Scored& scored) {
  json.field("game", scored.game).field("award", scored.award);
}

event::Fact read_scored(const Json& json) {
  return event::Scored{read_id(json.at("game")), *read_word(json.at("award"), find_word<Award>)};
}

void write(JsonWriter& json, const event::PlaceAsked& asked) {
  json.field("entrant", asked.entrant).field("player", asked.by);
}

void write(JsonWriter& json, const event::PlacePassed& passed) {
  json.field("entrant", passed.entrant).field("player", passed.to);
}

template <class Fact>
event::Fact read_entrant_and_player(const Json& json) {
  return Fact{read_number(json.at("entrant")), read_id(json.at("player"))};
}

void write(JsonWriter& json, const event::PlaceRefused& refused) {
  json.field("request", refused.request);
}

event::Fact read_place_refused(const Json& json) {
  return event::PlaceRefused{read_number(json.at("request"))};
}

/// In the order of event::Fact.
constexpr Tags<event::Fact> tags{{
    {"created", read_created},
    {"joined", read_joined},
    {"participation-set", read_participation_set},
    {"renamed", read_entrant<event::Renamed>},
    {"joining-set", read_joining_set},
    {"round-started", read_bare<event::Fact, event::RoundStarted>},
    {"paired", read_paired},
    {"bye-given", read_entrant<event::ByeGiven>},
    {"scored", read_scored},
    {"place-asked", read_entrant_and_player<event::PlaceAsked>},
    {"place-refused", read_place_refused},
    {"place-passed", read_entrant_and_player<event::PlacePassed>},
    {"ended", read_bare<event::Fact, event::Ended>},
}};

}  // namespace

std::string write_event(const Event& event) {
  JsonWriter json{usual_event_bytes};
  json.field("v", record_version)
      .field("tag", tags[event.fact.index()].name)
      .field("at", event.at.time_since_epoch());
  std::visit([&](const auto& fact) { write(json, fact); }, event.fact);
  return std::move(json).finish();
}

Event read_event(std::string_view text) try {
  const Json json = Json::parse(text);
  if (json.at("v") != record_version) throw Unreadable("a record is of a later version");
  return {Time{read_duration(json.at("at"))}, read_fact(json, tags)};
} catch (const Json::exception& error) {
  throw Unreadable(error.what());
}

void read_on(std::optional<Tournament>& tournament, std::span<const std::string> events) {
  for (const std::string& text : events) {
    if (tournament) {
      apply(*tournament, read_event(text));
    } else {
      tournament = begin(read_event(text));
    }
  }
}

}  // namespace crownhead::tournament
