#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>
#include <vector>

#include "expert/iterative_deepening.hpp"
#include "training/sample.hpp"

namespace crownhead::engine::training {

/// Plays quick games of Expert against itself, and turns them into samples.
template <const Variant& V>
class SelfPlay {
 public:
  /// Each move is searched until a round ends past so many `nodes`.
  SelfPlay(expert::Weights weights, std::uint64_t nodes, Narrow seed)
      : weights_(weights), nodes_(nodes), prng_(seed) {}

  /// Plays one game, and appends its samples.
  void play(std::vector<Sample<V>>& samples) {
    expert::SearchStack<V> stack(weights_, Board<V>::of(V.start()));
    expert::Search<V> search(stack, {table_, poller_});
    turns_.clear();
    int random_plies = V.size / 2 + static_cast<int>(prng_.below(V.size));
    const bool may_resign = prng_.below(played_out) != 0;
    while (!is_over(stack[0].node) && !(may_resign && is_hopeless())) {
      std::vector<expert::RootMove<V>> root_moves = root_moves_of(stack[0].node.board);
      Turn& turn = turns_.emplace_back(stack[0].node.board);
      turn.strays = root_moves.size() > 1 && (--random_plies >= 0 || prng_.below(straying) == 0);
      Outcome<V> move = random_move(stack[0].node.board, root_moves);
      if (root_moves.size() > 1 && random_plies < 0) {
        const expert::IterativeDeepening<V> deepening = think(search, std::move(root_moves));
        turn.score = deepening.score();
        if (!turn.strays) move = deepening.best();
      }
      stack.play(move);
    }
    label(stack[0].node, samples);
  }

 private:
  /// One game in so many is played to its end, which teaches Expert to finish.
  static constexpr std::size_t played_out = 4;

  /// One move in so many is random, for a search meets far worse boards than good play does.
  static constexpr std::size_t straying = 40;

  /// How much of a board's label comes from the rest of the game, and not from its own search.
  static constexpr float hindsight = 0.8F;

  /// A win is worth this much less for each ply that it is away, which teaches Expert to get on.
  static constexpr float patience = 0.999F;

  struct Turn {
    Board<V> board;
    std::optional<int> score;  ///< If there was a search.
    bool strays = false;
  };

  std::vector<expert::RootMove<V>> root_moves_of(const Board<V>& board) {
    moves_.clear();
    list_outcomes(board, poller_, moves_);
    std::ranges::sort(moves_);
    std::vector<expert::RootMove<V>> root_moves;
    root_moves.reserve(moves_.size());
    for (const Outcome<V>& move : moves_) root_moves.push_back({move});
    return root_moves;
  }

  /// Seldom one that offers a piece, or few games would still be close when the board empties.
  Outcome<V> random_move(const Board<V>& board, const std::vector<expert::RootMove<V>>& choice) {
    const auto any = [&] { return choice[prng_.below(choice.size())].move; };
    const Outcome<V> move = any();
    return board.after(move).jumpers() != 0 ? any() : move;
  }

  expert::IterativeDeepening<V> think(expert::Search<V>& search,
                                      std::vector<expert::RootMove<V>> root_moves) {
    table_.new_search();
    expert::IterativeDeepening<V> deepening(search, std::move(root_moves));
    const std::uint64_t enough = search.nodes() + nodes_;
    while (deepening.is_open() && search.nodes() < enough) deepening.go_deeper();
    return deepening;
  }

  /// Kings that shuffle about on a level board have nothing more to teach.
  bool is_over(const Node<V>& node) const {
    constexpr int dull_plies = 6;
    constexpr std::size_t longest_game = 600;
    if (game_end(V.draws, node.counters, node.board.can_move(), false)) return true;
    if (turns_.size() >= longest_game) return true;
    const auto is_level = [](const Turn& turn) {
      return std::abs(turn.score.value_or(0)) < expert::scores::odds / 4;
    };
    return std::max(node.counters.quiet_plies, node.counters.ending_plies) >= dull_plies &&
           std::all_of(turns_.end() - dull_plies, turns_.end(), is_level);
  }

  /// Whether the last few searches all found the game as good as decided.
  bool is_hopeless() const {
    constexpr int plies = 4;
    const auto is_lopsided = [](const Turn& turn) {
      return std::abs(turn.score.value_or(0)) > 5 * expert::scores::odds / 2;
    };
    return turns_.size() >= plies && std::all_of(turns_.end() - plies, turns_.end(), is_lopsided);
  }

  static float edge_of(int score) {
    return std::tanh(static_cast<float>(score) / expert::scores::odds / 2);
  }

  /// Goes back from the end, blending each search's score with what came of it: TD(λ).
  void label(const Node<V>& end, std::vector<Sample<V>>& samples) const {
    float edge = end.board.can_move() ? 0 : V.sign_without_move();  // The mover's, from -1 to 1.
    if (end.board.can_move() && is_hopeless()) edge = -edge_of(turns_.back().score.value_or(0));
    for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn) {
      edge *= -patience;
      if (!turn->score) continue;
      const float foreseen = edge_of(*turn->score);
      edge = turn->strays ? foreseen : hindsight * edge + (1 - hindsight) * foreseen;
      if (turn->board.jumpers() == 0) samples.push_back({turn->board, (1 + edge) / 2});
    }
  }

  expert::Weights weights_;
  std::uint64_t nodes_;
  Prng prng_;
  expert::TranspositionTable table_{1 << 17};
  StopPoller poller_;
  std::vector<Outcome<V>> moves_;
  std::vector<Turn> turns_;
};

}  // namespace crownhead::engine::training
