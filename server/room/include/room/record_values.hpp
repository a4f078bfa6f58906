#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "engine/notation.hpp"
#include "protocol/json_writer.hpp"
#include "room/events.hpp"

/// The values that stored records are made of. Words are spelled as on the wire, where no spelling
/// may ever change either. A reader throws Unreadable, or one of nlohmann's exceptions.
namespace crownhead::room::stored {

using Json = nlohmann::json;
using protocol::JsonWriter;

inline std::int64_t read_integer(const Json& json, std::int64_t least, std::int64_t most) {
  if (!json.is_number_integer() || json.get<std::int64_t>() < least ||
      json.get<std::int64_t>() > most) {
    throw Unreadable("a number is out of range");
  }
  return json.get<std::int64_t>();
}

inline Duration read_duration(const Json& json) {
  // Thirty thousand years, so that no sum of two overflows.
  constexpr std::int64_t longest = std::int64_t{1} << 50;
  return Duration{read_integer(json, 0, longest)};
}

inline Seat read_seat(const Json& json) {
  return static_cast<Seat>(read_integer(json, 1, 2));
}

/// A game's or a player's id, which may go into a message as it is.
inline std::string read_id(const Json& json) {
  auto id = json.get<std::string>();
  const auto plain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); };
  if (!std::ranges::all_of(id, plain)) throw Unreadable("an id is malformed");
  return id;
}

inline BySeat<PlayerId> read_players(const Json& json) {
  return {read_id(json.at(0)), read_id(json.at(1))};
}

template <class Lookup>
auto read_word(const Json& json, Lookup lookup) {
  const auto& name = json.get_ref<const std::string&>();
  const auto found = lookup(name);
  if (!found) throw Unreadable("the word \"" + name + "\" is unknown");
  return found;
}

inline void write_squares(JsonWriter& json, const std::vector<engine::Square>& squares) {
  json.list(squares, [&](engine::Square square) { json.value(number(square)); });
}

inline std::vector<engine::Square> read_squares(const Json& json) {
  std::vector<engine::Square> squares;
  for (const Json& square : json.get_ref<const Json::array_t&>()) {
    squares.push_back(static_cast<engine::Square>(read_integer(square, 1, UINT8_MAX)));
  }
  return squares;
}

inline void write_move(JsonWriter& json, const engine::Move& move) {
  write_squares(json.key("path"), move.path);
  if (!move.takes.empty()) write_squares(json.key("takes"), move.takes);
  if (move.crowns) json.field("crowns", true);
}

inline engine::Move read_move(const Json& json) {
  engine::Move move{.path = read_squares(json.at("path")), .crowns = json.value("crowns", false)};
  if (json.contains("takes")) move.takes = read_squares(json["takes"]);
  return move;
}

/// One letter for each square, in standard order. It is not FEN, whose reader judges positions.
inline void write_position(JsonWriter& json, const engine::Variant& variant,
                           const engine::Position& position) {
  std::string letters(variant.squares(), '.');
  position.each_piece([&](engine::Square square, engine::Piece piece) {
    letters[number(square) - 1] = engine::letter_of(piece);
  });
  json.field("squares", letters);
  json.field("turn", position.turn());
}

inline engine::Position read_position(const Json& json, const engine::Variant& variant) {
  const auto& letters = json.at("squares").get_ref<const std::string&>();
  if (std::ssize(letters) != variant.squares() ||
      letters.find_first_not_of(".bBwW") != std::string::npos) {
    throw Unreadable("a position is malformed");
  }
  engine::Position position{*read_word(json.at("turn"), find_word<engine::Side>)};
  for (int number = 1; number <= variant.squares(); ++number) {
    const char letter = letters[number - 1];
    if (letter != '.') position.put(static_cast<engine::Square>(number), engine::piece_of(letter));
  }
  return position;
}

inline void write_clock(JsonWriter& json, const std::optional<TimeControl>& clock) {
  if (clock) json.field("clock", clock->start).field("increment", clock->increment);
}

inline std::optional<TimeControl> read_clock(const Json& json) {
  if (!json.contains("clock")) return std::nullopt;
  const Json& start = json["clock"];
  return TimeControl{{read_duration(start.at(0)), read_duration(start.at(1))},
                     read_duration(json.at("increment"))};
}

inline void write_result(JsonWriter& json, const Result& result) {
  json.field("reason", result.reason);
  if (result.winner) json.field("winner", *result.winner);
}

inline Result read_result(const Json& json) {
  Result result{.reason = *read_word(json.at("reason"), find_word<Reason>)};
  if (json.contains("winner")) result.winner = read_seat(json["winner"]);
  return result;
}

/// Writes the mode, variant, level and tournament of Settings or of a Card.
template <class Kind>
void write_kind(JsonWriter& json, const Kind& kind) {
  json.field("mode", kind.mode);
  json.field("variant", kind.variant->id);
  json.field_if("level", kind.level);
  if (kind.mode == Mode::tournament) json.field("tournament", kind.tournament);
}

template <class Kind>
Kind read_kind(const Json& json) {
  Kind kind;
  kind.mode = *read_word(json.at("mode"), find_word<Mode>);
  kind.variant = read_word(json.at("variant"), engine::find_variant);
  if (json.contains("level")) kind.level = read_word(json["level"], engine::find_level);
  if (kind.mode == Mode::tournament) kind.tournament = read_id(json.at("tournament"));
  return kind;
}

/// How one of the kinds of fact in the variant `Facts` is named and read.
template <class Facts>
struct Tag {
  std::string_view name;
  Facts (*read)(const Json& json);
};

template <class Facts>
using Tags = std::array<Tag<Facts>, std::variant_size_v<Facts>>;

template <class Facts>
Facts read_fact(const Json& json, const Tags<Facts>& tags) {
  const auto find_tag = [&](std::string_view name) {
    const auto found = std::ranges::find(tags, name, &Tag<Facts>::name);
    return found == tags.end() ? nullptr : &*found;
  };
  return read_word(json.at("tag"), find_tag)->read(json);
}

/// A bare fact is all in its tag.
template <class Bare>
  requires std::is_empty_v<Bare>
void write(JsonWriter& /*json*/, const Bare& /*fact*/) {}

template <class Facts, class Bare>
Facts read_bare(const Json& /*json*/) {
  return Bare{};
}

}  // namespace crownhead::room::stored
