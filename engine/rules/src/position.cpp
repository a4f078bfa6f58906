#include "engine/position.hpp"

#include "rules/bits.hpp"

namespace crownhead::engine {
namespace {

/// Empty for a square that no board has.
Position::Squares only(Square square) {
  return number(square) < 128 ? Position::Squares{1} << number(square) : 0;
}

}  // namespace

std::optional<Piece> Position::at(Square square) const {
  const Squares here = only(square);
  if (((white_ | black_) & here) == 0) return std::nullopt;
  return Piece{(white_ & here) != 0 ? Side::white : Side::black, (kings_ & here) != 0};
}

int Position::count(Side side) const {
  return engine::count(pieces(side));
}

int Position::count_kings(Side side) const {
  return engine::count(pieces(side) & kings_);
}

void Position::put(Square square, Piece piece) {
  lift(square);
  (piece.side == Side::white ? white_ : black_) |= only(square);
  if (piece.king) kings_ |= only(square);
}

void Position::lift(Square square) {
  for (Squares* set : {&white_, &black_, &kings_}) *set &= ~only(square);
}

Position Position::with_turn(Side side) const {
  Position turned = *this;
  turned.turn_ = side;
  return turned;
}

Position Position::after(const Move& move) const {
  Position next = with_turn(other(turn_));
  next.lift(move.path.front());
  for (const Square square : move.takes) next.lift(square);
  next.put(move.path.back(), {turn_, move.crowns || (kings_ & only(move.path.front())) != 0});
  return next;
}

}  // namespace crownhead::engine
