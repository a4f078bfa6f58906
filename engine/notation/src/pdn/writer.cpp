#include <algorithm>

#include "engine/notation.hpp"
#include "engine/pdn.hpp"
#include "text.hpp"

namespace crownhead::engine {
namespace {

constexpr std::size_t line_width = 79;

/// A tag on a line of its own, or nothing if `value` is empty.
std::string write_tag(std::string_view name, std::string_view value) {
  if (value.empty()) return {};
  std::string tag = "[" + std::string(name) + " \"";
  while (!value.empty()) {
    const char c = take_byte(value);
    if (c == '"' || c == '\\') tag += '\\';
    tag += is_control(c) ? ' ' : c;
  }
  return tag + "\"]\n";
}

/// The first figure is the score of the side that opens the variant's games.
std::string_view write_result(const Variant& variant, const PdnTags& tags) {
  const bool doubled = variant.two_point_results;
  if (tags.winner == variant.first) return doubled ? "2-0" : "1-0";
  if (tags.winner) return doubled ? "0-2" : "0-1";
  if (tags.drawn) return doubled ? "1-1" : "1/2-1/2";
  return "*";
}

/// The standard gives each game type its sign for a capture, and only Russian's is not `x`.
std::string write_pdn_move(const Variant& variant, const Move& move) {
  std::string text = write_move(variant, move);
  if (variant.id == "russian") std::ranges::replace(text, 'x', ':');
  return text;
}

std::string write_moves(const Game& game) {
  std::string text;
  std::size_t line_start = 0;
  const auto add = [&](const std::string& words) {
    if (text.size() - line_start + 1 + words.size() > line_width && !text.empty()) {
      text += '\n';
      line_start = text.size();
    } else if (!text.empty()) {
      text += ' ';
    }
    text += words;
  };

  int ply = game.start().turn() == game.variant().first ? 0 : 1;
  for (const Move& move : game.played()) {
    std::string label;
    if (ply % 2 == 0 || text.empty())
      label = std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? ". " : "... ");
    add(label + write_pdn_move(game.variant(), move));
    ++ply;
  }
  // PDN 3.0 ends every game this way, since a result such as 1-0 looks like a move.
  add("*");
  return text + '\n';
}

}  // namespace

std::string write_pdn(const Game& game, const PdnTags& tags) {
  const Variant& variant = game.variant();
  std::string text = write_tag("Event", tags.event) + write_tag("Site", tags.site) +
                     write_tag("Date", tags.date) + write_tag("White", tags.white) +
                     write_tag("Black", tags.black) +
                     write_tag("Result", write_result(variant, tags));
  text += variant.game_type ? write_tag("GameType", std::to_string(*variant.game_type))
                            : write_tag("Variant", variant.id);
  if (game.start() != variant.start()) text += write_tag("FEN", write_fen(variant, game.start()));
  return text + write_tag("Termination", tags.termination) + '\n' + write_moves(game);
}

}  // namespace crownhead::engine
