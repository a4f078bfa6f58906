#include "coach/line.hpp"

#include <algorithm>

#include "rules/routes.hpp"

namespace crownhead::engine {

Line::Line(const Game& game, std::span<const Move> moves) {
  Position position = game.position();
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    const Move& move = moves[ply];
    const bool taken =
        ply + 1 < moves.size() && std::ranges::count(moves[ply + 1].takes, move.path.back()) > 0;
    const Side mover = position.turn();
    position = position.after(move);
    steps_.push_back({mover, static_cast<int>(move.takes.size()), move.crowns && !taken,
                      !can_jump(game.variant(), position)});
  }
  if (!can_move(game.variant(), position)) winner_ = other(position.turn());
}

Trade Line::trade(Side side, std::size_t length) const {
  Trade trade;
  for (const Step& step : std::span(steps_).first(length)) {
    (step.mover == side ? trade.takes : trade.gives) += step.takes;
  }
  return trade;
}

Trade Line::last_trade(Side side, std::size_t length) const {
  Trade trade;
  for (const Step& step : std::span(steps_).first(length)) {
    (step.mover == side ? trade.takes : trade.gives) += step.takes;
    if (step.quiet && trade.gain() == 0) trade = {};
  }
  return trade;
}

std::optional<std::size_t> Line::until_gain(Side side, std::size_t within) const {
  if (trade(side, until_quiet(within)).gain() <= 0) return std::nullopt;
  for (std::size_t length = 1; length <= std::min(within, size()); ++length) {
    if (steps_[length - 1].quiet && trade(side, length).gain() > 0) return length;
  }
  return std::nullopt;
}

int Line::gain(Side side, std::size_t within) const {
  return trade(side, until_gain(side, within).value_or(0)).gain();
}

std::optional<std::size_t> Line::until_king(Side side, std::size_t within) const {
  for (std::size_t ply = 0; ply < std::min(within, size()); ++ply) {
    if (steps_[ply].mover == side && steps_[ply].keeps_new_king) return ply + 1;
  }
  return std::nullopt;
}

std::size_t Line::until_quiet(std::size_t length) const {
  while (length < size() && !steps_[length - 1].quiet) ++length;
  return std::min(length, size());
}

}  // namespace crownhead::engine
