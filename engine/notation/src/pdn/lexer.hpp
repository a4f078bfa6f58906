#pragma once

#include <optional>
#include <string_view>

#include "pdn/token.hpp"
#include "rules/stop_poller.hpp"

namespace crownhead::engine::pdn {

/// Cuts decoded PDN into tokens. It is a small value: copy it to look ahead.
class Lexer {
 public:
  Lexer(std::string_view text, StopPoller& poller) : rest_(text), poller_(&poller) {}

  /// Throws Stopped if the poller says so.
  Token next();
  int line() const { return line_; }

  /// Skips prose: the rest of the line, or as much of it as comes before a tag.
  void skip_prose();

 private:
  Token scan(bool touches_last);
  std::optional<Token> scan_move();
  std::optional<Token> scan_number();
  bool scan_mark(bool touches_last);
  std::string_view take_square(std::string_view& text) const;

  std::string_view rest_;
  StopPoller* poller_;
  int line_ = 1;
  int move_number_ = 0;  ///< The last one seen outside variations.
  int depth_ = 0;
  bool after_move_ = false;
};

}  // namespace crownhead::engine::pdn
