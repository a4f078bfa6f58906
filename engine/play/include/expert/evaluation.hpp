#pragma once

#include <algorithm>

#include "expert/features.hpp"
#include "expert/scores.hpp"
#include "expert/weights.hpp"

namespace crownhead::engine::expert {

/// How many of its pieces the board still has, out of `2 * V.men`. It blends each weight's halves.
template <const Variant& V>
int fullness(const Accumulator<V>& accumulator) {
  return std::min(accumulator.pieces(), 2 * V.men);
}

/// The stage of the game, by which the network chooses its output's weights.
template <const Variant& V>
int stage_of(const Accumulator<V>& accumulator) {
  return std::min((accumulator.pieces() - 1) * 5 * network::stages / (9 * V.men),
                  network::stages - 1);
}

template <const Variant& V>
network::PieceInputs piece_of(Side side, bool king, int index) {
  static_assert(Grid<V>::width <= network::most_squares);
  network::PieceInputs piece;
  for (const Side viewer : {Side::white, Side::black}) {
    const int kind = 2 * int{viewer != side} + int{king};
    piece[static_cast<int>(viewer)] = kind * network::most_squares + seen_by<V>(viewer, index);
  }
  return piece;
}

template <const Variant& V>
network::PieceInputs piece_on(const Board<V>& board, int index) {
  const Side side = (board.own & Grid<V>::bit(index)) != 0 ? board.turn : other(board.turn);
  return piece_of<V>(side, board.is_king(index), index);
}

template <const Variant& V>
network::FirstLayer first_layer_of(Weights weights, const Board<V>& board) {
  network::FirstLayer layer;
  if (weights.network == nullptr) return layer;
  layer.clear(*weights.network);
  for (const int index : Each(board.own | board.enemy)) {
    layer.add(*weights.network, piece_on(board, index));
  }
  return layer;
}

/// The mover's score on a board where it need not jump.
template <const Variant& V>
[[gnu::flatten]] int evaluate(Weights weights, const Board<V>& board,
                              const Accumulator<V>& accumulator,
                              const network::FirstLayer& first_layer) {
  int early = 0;
  int late = 0;
  Features<V>::each(board, accumulator, [&](int place, int times) {
    early += times * weights.terms[place].early;
    late += times * weights.terms[place].late;
  });
  const int full = fullness(accumulator);
  std::int64_t sum = early * full + late * (2 * V.men - full);
  if (weights.network != nullptr) {
    sum += std::int64_t{2} * V.men *
           first_layer.output(*weights.network, board.turn, stage_of(accumulator));
  }
  const int sharpness = Weight::one + weights.terms[Features<V>::sharpness_of(accumulator)].early;
  constexpr std::int64_t scale = std::int64_t{2} * V.men * Weight::one * Weight::one / scores::odds;
  return static_cast<int>(
      std::clamp<std::int64_t>(sum * sharpness / scale, -scores::most_judged, scores::most_judged));
}

}  // namespace crownhead::engine::expert
