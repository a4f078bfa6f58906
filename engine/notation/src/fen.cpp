#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/container/static_vector.hpp>
#include <utility>
#include <vector>

#include "engine/notation.hpp"
#include "squares.hpp"
#include "text.hpp"

namespace crownhead::engine {
namespace {

std::optional<Side> take_side(std::string_view& text) {
  take_space(text);
  if (take(text, "w")) return Side::white;
  if (take(text, "b")) return Side::black;
  return std::nullopt;
}

/// Drops what comes along when a position is copied: `[FEN "…"]`, quotes and a full stop.
std::string_view unwrap(std::string_view text) {
  take_space(text);
  take(text, "[");
  take(text, "fen");
  take_space(text);
  take_while(text, [](char c) { return c == '"' || c == '\''; });
  return text.substr(0, text.find_last_not_of(" \t\r\n.\"']") + 1);
}

Square take_square(const Variant& variant, std::string_view& text) {
  take_space(text);
  const std::string_view name =
      take_while(text, [](char c) { return is_letter(c) || is_digit(c); });
  if (name.empty()) {
    if (text.empty()) throw NotationError(explain("fen-square-missing", "A square is missing."));
    throw NotationError(
        explain("fen-square-missing-at", "A square is missing at {text}.", quote(text)));
  }
  take_space(text);
  return read_square(variant, name);
}

void place(const Variant& variant, Position& position, Square square, Piece piece) {
  if (position.at(square)) {
    throw NotationError(explain("fen-square-twice", "Square {square} is used twice.",
                                write_square(variant, square)));
  }
  if (!piece.king && variant.place_of(square).row == variant.far_row(piece.side)) {
    throw NotationError(
        explain("fen-man-uncrowned",
                "{side}'s man on {square} is on its crowning row, so it must be a king: K{square}.",
                piece.side, write_square(variant, square)));
  }
  position.put(square, piece);
}

/// Reads one entry of a list: `21`, `kc3`, `1-12` or `k1-k5`.
void take_entry(const Variant& variant, Position& position, Side side, std::string_view& text) {
  const Piece piece{side, take(text, "k")};
  take_space(text);
  const bool lettered = !text.empty() && is_letter(text.front());
  const Square first = take_square(variant, text);
  Square last = first;
  if (take_dash(text)) {
    take_space(text);
    if (piece.king) take(text, "k");
    last = take_square(variant, text);
  }

  if (lettered && variant.place_of(first).row != variant.place_of(last).row) {
    throw NotationError(explain("fen-range-across-ranks",
                                "The range {first}-{last} must keep to one rank.",
                                write_square(variant, first), write_square(variant, last)));
  }
  if (lettered ? last < first : variant.label_of(last) < variant.label_of(first)) {
    throw NotationError(explain("fen-range-backward", "The range {first}-{last} runs backward.",
                                write_square(variant, first), write_square(variant, last)));
  }
  for (int n = number(std::min(first, last)); n <= number(std::max(first, last)); ++n)
    place(variant, position, static_cast<Square>(n), piece);
}

void read_pieces(const Variant& variant, Position& position, Side side, std::string_view list) {
  while (true) {
    while (take_space(list) || take(list, ",")) continue;
    if (list.empty()) break;
    take_entry(variant, position, side, list);
  }
  if (position.count(side) > variant.men) {
    throw NotationError(
        explain("fen-too-many-pieces",
                "{side} has {count} pieces, but a side in {variant} has at most {most}.", side,
                position.count(side), variant, variant.men));
  }
}

/// Whether `field` is blank, or one of the move counters that lidraughts adds: `h0`, `f12`.
bool says_nothing(std::string_view field) {
  take_space(field);
  if (take(field, "h") || take(field, "f")) take_while(field, is_digit);
  take_space(field);
  return field.empty();
}

/// An older py-draughts writes a letter before the whole FEN, as in `W:B:W31:B1`. The second is
/// the side to move, which is told from an empty list by the two lists that follow.
std::optional<Side> take_second_turn(std::string_view& text) {
  std::string_view rest = text;
  take(rest, ":");
  const std::optional<Side> turn = take_side(rest);
  take_space(rest);
  int lists = 0;
  for (std::string_view fields = rest; take(fields, ":");) {
    std::string_view field = take_while(fields, [](char c) { return c != ':'; });
    if (take_side(field)) ++lists;
  }
  if (!turn || lists != 2) return std::nullopt;
  text = rest;
  return turn;
}

}  // namespace

Position read_fen(const Variant& variant, std::string_view text) {
  const std::string lowered = boost::to_lower_copy(std::string(text));
  std::string_view rest = unwrap(lowered);

  const std::optional<Side> turn = take_side(rest);
  take_space(rest);
  if (!turn || !(rest.empty() || rest.starts_with(':'))) {
    throw NotationError(
        explain("fen-turn-missing",
                "The position must start with the side to move, W or B, and a colon. "
                "A position looks like W:W21,22,K30:B1,2,K9."));
  }

  Position position(take_second_turn(rest).value_or(*turn));
  std::vector<Side> listed;
  while (take(rest, ":")) {
    const std::string_view field = take_while(rest, [](char c) { return c != ':'; });
    if (says_nothing(field)) continue;
    std::string_view list = field;
    const std::optional<Side> side = take_side(list);
    if (!side) {
      throw NotationError(explain("fen-list-without-side",
                                  "The list {text} must start with W or B. "
                                  "A position looks like W:W21,22,K30:B1,2,K9.",
                                  quote(field)));
    }
    if (std::ranges::count(listed, *side) > 0)
      throw NotationError(explain("fen-list-twice", "{side}'s pieces are listed twice.", *side));
    listed.push_back(*side);
    read_pieces(variant, position, *side, list);
  }

  for (const Side side : {Side::white, Side::black}) {
    if (std::ranges::count(listed, side) == 0) {
      throw NotationError(explain("fen-list-missing",
                                  "The list of {side}'s pieces is missing. "
                                  "A position looks like W:W21,22,K30:B1,2,K9.",
                                  side));
    }
  }
  return position;
}

std::string write_fen(const Variant& variant, const Position& position) {
  const auto letter = [](Side side) { return side == Side::white ? 'W' : 'B'; };
  constexpr std::size_t most_pieces = 8 * sizeof(Position::Squares);
  std::array<char, most_pieces * sizeof "K128,"> text;
  char* end = text.data();
  *end++ = letter(position.turn());
  for (const Side side : {Side::white, Side::black}) {
    boost::container::static_vector<std::pair<Square, Piece>, most_pieces> pieces;
    position.each_piece(side, [&](Square at, Piece piece) { pieces.emplace_back(at, piece); });
    if (variant.numbered_from_bottom) std::ranges::reverse(pieces);
    *end++ = ':';
    *end++ = letter(side);
    for (const auto& [square, piece] : pieces) {
      if (piece.king) *end++ = 'K';
      for (const char character : write_square(variant, square)) *end++ = character;
      *end++ = ',';
    }
    if (!pieces.empty()) --end;
  }
  return {text.data(), end};
}

}  // namespace crownhead::engine
