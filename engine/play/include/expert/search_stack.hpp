#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "engine/game.hpp"
#include "expert/evaluation.hpp"
#include "expert/evaluation_cache.hpp"
#include "rules/node.hpp"

namespace crownhead::engine::expert {

/// The boards of a game so far, and then of the line that is being searched.
template <const Variant& V>
class SearchStack {
 public:
  /// How far beyond the game a line may go.
  static constexpr int most_plies = 120;

  struct Frame {
    network::FirstLayer first_layer;
    Accumulator<V> accumulator;
    Node<V> node;
    int last = 0;        ///< Where the move that led here ended.
    int reversible = 0;  ///< Plies since a move that cannot be undone.
  };

  SearchStack(Weights weights, const Board<V>& start) : weights_(weights), frames_(most_plies + 1) {
    frames_[0] = {first_layer_of(weights, start), Accumulator<V>::of(start), Node<V>::of(start)};
  }

  explicit SearchStack(const Game& game)
      : SearchStack(shipped_weights(V), Board<V>::of(game.start())) {
    for (const Move& move : game.played()) play(outcome_of<V>(move));
  }

  /// Ply 0 is where the game stands.
  const Frame& operator[](int ply) const { return frames_[ply]; }

  /// Goes on with the game.
  void play(const Outcome<V>& move) {
    earlier_.push_back(frames_[0].node.hash);
    extend(0, move);
    frames_[0] = frames_[1];
  }

  /// Forgets those of the game's earlier boards that could come again without drawing it.
  void forget_harmless_boards() {
    const std::vector<Narrow> recent(earlier_.end() - frames_[0].reversible, earlier_.end());
    for (auto hash = earlier_.end() - std::ssize(recent); hash != earlier_.end(); ++hash) {
      if (!V.draws.repetition || std::ranges::count(recent, *hash) < 2) *hash = 0;
    }
  }

  /// Makes `move` the line's move at `ply`.
  [[gnu::flatten]] void extend(int ply, const Outcome<V>& move) {
    const Frame& now = frames_[ply];
    const Board<V>& board = now.node.board;
    const bool sideways = V.all_squares && move.from / V.size == move.to / V.size;
    const bool reversible = move.taken == 0 && (sideways || board.is_king(move.from));
    Frame& next = frames_[ply + 1];
    next.accumulator.follow(now.accumulator, board, move);
    if (const network::Parameters* parameters = weights_.network) {
      const bool king = board.is_king(move.from);
      next.first_layer.follow(*parameters, now.first_layer,
                              piece_of<V>(board.turn, king, move.from),
                              piece_of<V>(board.turn, king || move.crowns, move.to));
      for (const int index : Each(move.taken)) {
        next.first_layer.remove(*parameters, piece_on(board, index));
      }
    }
    next.node = now.node.after(move);
    next.last = move.to;
    next.reversible = reversible ? now.reversible + 1 : 0;
  }

  /// The mover's score at `ply`, if it need not jump.
  int evaluation(int ply) {
    const Frame& now = frames_[ply];
    return cache_.score(now.node.hash, [&] {
      return evaluate(weights_, now.node.board, now.accumulator, now.first_layer);
    });
  }

  /// Whether the board at `ply` has stood before, in the line or in the game.
  bool repeats(int ply) const {
    const Frame& now = frames_[ply];
    for (int at = ply - 4; at >= ply - now.reversible; at -= 2) {
      if (now.node.hash == (at >= 0 ? frames_[at].node.hash : earlier_.end()[at])) return true;
    }
    return false;
  }

 private:
  Weights weights_;
  std::vector<Frame> frames_;
  std::vector<Narrow> earlier_;
  EvaluationCache cache_;
};

}  // namespace crownhead::engine::expert
