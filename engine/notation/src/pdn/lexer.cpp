#include "pdn/lexer.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "pdn/enclosed.hpp"
#include "text.hpp"

namespace crownhead::engine::pdn {
namespace {

using Kind = Token::Kind;

bool take_sign(std::string_view& text) {
  return take_dash(text) || take(text, "x") || take(text, "X") || take(text, ":") ||
         take(text, "\u00d7");
}

bool starts_with_digit(std::string_view text) {
  return !text.empty() && is_digit(text.front());
}

bool starts_with_file(std::string_view text) {
  return !text.empty() && to_lower(text[0]) >= 'a' && to_lower(text[0]) <= 'h';
}

bool starts_algebraic(std::string_view text) {
  return starts_with_file(text) && starts_with_digit(text.substr(1));
}

/// Russian books leave out the starting rank: `ed4`, `c:e5`. Takes up to the second square, and
/// returns the file.
std::string_view take_starting_file(std::string_view& text) {
  if (!starts_with_file(text)) return {};
  std::string_view rest = text.substr(1);
  take_sign(rest);
  if (!starts_algebraic(rest)) return {};
  return std::exchange(text, rest).substr(0, 1);
}

bool starts_square(std::string_view text) {
  take_space(text);
  return starts_with_digit(text) || starts_algebraic(text) || !take_starting_file(text).empty();
}

bool take_separator(std::string_view& text) {
  take_space(text);
  const bool found = take_sign(text);
  take_space(text);
  return found;
}

bool take_half(std::string_view& text) {
  return take(text, "1/2") || take(text, "\u00bd") || take(text, "0.5") || take(text, "0,5");
}

bool take_drawn_result(std::string_view& text) {
  if (!take_half(text)) return false;
  if (std::string_view rest = text; take_separator(rest) && take_half(rest)) text = rest;
  return true;
}

/// No board has a square 0. `1-1` might be a king's round trip, so the parser decides that one.
bool is_result(const std::vector<std::string_view>& squares) {
  const auto is_score = [](std::string_view square) {
    return square == "0" || square == "1" || square == "2";
  };
  return squares.size() == 2 && std::ranges::all_of(squares, is_score) &&
         std::ranges::count(squares, "0") > 0;
}

int count_lines(std::string_view from, std::string_view to) {
  return static_cast<int>(std::ranges::count(from.substr(0, from.size() - to.size()), '\n'));
}

}  // namespace

Token Lexer::next() {
  poller_->tick();
  const std::string_view before_space = rest_;
  const bool touches_last = !take_space(rest_);
  const int line_breaks = count_lines(before_space, rest_);
  const std::string_view start = rest_;

  Token token = scan(touches_last);
  token.text = start.substr(0, start.size() - rest_.size());
  token.line = line_ + line_breaks;
  token.after_blank_line = line_breaks > 1;
  line_ = token.line + count_lines(start, rest_);

  after_move_ = token.kind == Kind::move;
  if (token.kind == Kind::open) ++depth_;
  if (token.kind == Kind::close && depth_ > 0) --depth_;
  if (token.kind == Kind::number && depth_ == 0) move_number_ = token.number;
  if (token.kind == Kind::tag) depth_ = move_number_ = 0;
  return token;
}

void Lexer::skip_prose() {
  while (!rest_.empty() && rest_.front() != '\n' && !starts_tag(rest_)) {
    poller_->tick();
    rest_.remove_prefix(1);
  }
  depth_ = move_number_ = 0;
}

Token Lexer::scan(bool touches_last) {
  if (rest_.empty()) return {};
  if (take_drawn_result(rest_)) return {Kind::result};
  if (std::optional<Token> move = scan_move()) return *std::move(move);
  if (std::optional<Token> number = scan_number()) return *std::move(number);
  if (scan_mark(touches_last)) return {Kind::mark};
  if (rest_.starts_with('[')) return take_bracketed(rest_, *poller_);
  if (rest_.starts_with('{')) return take_comment(rest_, *poller_);
  if (take(rest_, "%") || take(rest_, ";") || take(rest_, "//"))
    return {.kind = Kind::comment, .value = take_line(rest_)};
  if (rest_.starts_with('/')) return take_setup(rest_);
  if (take(rest_, "(")) return {Kind::open};
  if (take(rest_, ")")) return {Kind::close};
  if (take(rest_, "*")) return {Kind::result};
  if (take_dash(rest_)) return {Kind::gap};
  take_while(rest_, [](char c) {
    return !is_space(c) && std::string_view("[{()").find(c) == std::string_view::npos;
  });
  return {Kind::word};
}

/// Takes nothing unless a square is there.
std::string_view Lexer::take_square(std::string_view& text) const {
  std::string_view rest = text;
  if (starts_algebraic(rest)) rest.remove_prefix(1);
  const std::size_t digits = take_while(rest, is_digit).size();
  std::string_view square = text.substr(0, text.size() - rest.size());

  // In `23-192.8-11` the next move's number has run into the square.
  if (take(rest, ".") && starts_square(rest)) {
    const std::string number = std::to_string(move_number_ + 1);
    if (digits > number.size() && square.ends_with(number)) square.remove_suffix(number.size());
  }
  if (square.size() > (starts_algebraic(square) ? 3U : 2U)) return {};
  text.remove_prefix(square.size());
  return square;
}

std::optional<Token> Lexer::scan_move() {
  Token token{Kind::move};
  std::string_view rest = rest_;
  std::string_view end = rest_;
  if (const std::string_view file = take_starting_file(rest); !file.empty()) token.squares = {file};
  while (token.squares.size() < most_squares) {
    const std::string_view square = take_square(rest);
    if (square.empty()) break;
    token.squares.push_back(square);
    end = rest;
    const bool joined =
        token.squares.size() == 1 && starts_algebraic(square) && starts_algebraic(rest);
    if (!joined && !take_separator(rest)) break;
  }
  if (token.squares.size() < 2) return std::nullopt;
  rest_ = end;
  if (is_result(token.squares)) token.kind = Kind::result;
  return token;
}

std::optional<Token> Lexer::scan_number() {
  std::string_view rest = rest_;
  const std::string_view digits = take_while(rest, is_digit);
  if (digits.empty() || digits.size() > 5) return std::nullopt;
  const int number = std::stoi(std::string(digits));

  // Without a dot it could be half of a move, so it must be the number that is due.
  const bool spaced = take_space(rest);
  const bool dotted = rest.starts_with('.') || rest.starts_with("\u2026");
  if (!dotted && !(spaced && (number == 1 || number == move_number_ + 1) && starts_square(rest)))
    return std::nullopt;
  rest_.remove_prefix(digits.size());
  take(rest_, ".");
  return Token{.kind = Kind::number, .number = number};
}

bool Lexer::scan_mark(bool touches_last) {
  const auto is_mark = [](char c) {
    return std::string_view("!?+=#.,").find(c) != std::string_view::npos;
  };
  if (take(rest_, "+-") || take(rest_, "-+") || take(rest_, "+/-") || take(rest_, "-/+"))
    return true;
  if (!take_while(rest_, is_mark).empty() || take(rest_, "\u2026") || take(rest_, "\u00b1"))
    return true;
  if (rest_.starts_with('$') && starts_with_digit(rest_.substr(1))) {
    take(rest_, "$");
    take_while(rest_, is_digit);
    return true;
  }
  // Against a move, a star says that it was forced, and a semicolon may only lead to the next.
  if (!after_move_ || !touches_last) return false;
  return take(rest_, "*") ||
         (rest_.starts_with(';') && starts_square(rest_.substr(1)) && take(rest_, ";"));
}

}  // namespace crownhead::engine::pdn
