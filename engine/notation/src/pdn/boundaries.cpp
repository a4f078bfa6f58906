#include "pdn/boundaries.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace crownhead::engine::pdn {
namespace {

using Kind = Token::Kind;

bool is_comment(const Token& token) {
  return token.kind == Kind::comment || (token.kind == Kind::unclosed && !token.is_header());
}

Token next_past_marks(Lexer& lexer) {
  Token token = lexer.next();
  while (token.kind == Kind::mark) token = lexer.next();
  return token;
}

Token next_past_annotations(Lexer& lexer) {
  Token token = next_past_marks(lexer);
  while (token.kind == Kind::comment) token = next_past_marks(lexer);
  return token;
}

bool starts_game(Lexer lexer) {
  const Token token = lexer.next();
  if (token.is_header() || token.kind == Kind::setup) return true;
  // A comment that swallows the rest of the file may hide games, so it is reported as one.
  if (token.kind == Kind::unclosed)
    return boost::trim_copy(token.text).find('\n') != std::string_view::npos &&
           lexer.next().kind == Kind::end;
  if (token.kind == Kind::loose_tag) {
    constexpr std::array openers{"Event", "FEN", "GameType", "Variant"};
    return std::ranges::any_of(openers,
                               [&](const char* name) { return boost::iequals(token.name, name); });
  }
  if (token.kind == Kind::number) {
    const Token second = next_past_marks(lexer);
    return second.kind == Kind::move || is_comment(second);
  }
  // Prose can start like a move, with a date or a range of pages, but does not go on like one.
  if (token.kind != Kind::move || token.text == "1-1") return false;
  const Token second = lexer.next();
  return second.line > token.line || (second.kind != Kind::word && second.kind != Kind::gap);
}

}  // namespace

bool find_game(Lexer& lexer) {
  while (!starts_game(lexer)) {
    const Token token = lexer.next();
    if (token.kind == Kind::end) return false;
    if (!is_comment(token) && token.kind != Kind::result && token.kind != Kind::mark)
      lexer.skip_prose();
  }
  return true;
}

bool moves_go_on(Lexer lexer, bool games_have_tags) {
  const Token token = next_past_annotations(lexer);
  if (token.kind == Kind::number)
    return token.number > 1 && next_past_annotations(lexer).kind == Kind::move;
  return games_have_tags && token.kind == Kind::move && token.text != "1-1" &&
         !token.after_blank_line;
}

}  // namespace crownhead::engine::pdn
