#include <algorithm>
#include <utility>

#include "coach/analysis.hpp"
#include "coach/line.hpp"
#include "engine/coach.hpp"

namespace crownhead::engine {
namespace {

constexpr Limits for_best{.work = 400};
constexpr int work_for_careless = 100;
constexpr Limits for_each_move{.work = 20, .depth = 4};

/// The move, then two by each side: a two-for-one is over by then.
constexpr std::size_t plain_plies = 5;
/// Less than a man, since a lost man often leaves something to show for it.
constexpr int careless_cost = 60;

std::vector<Move> find_careless(Analysis& analysis, const Game& game, std::span<const Move> moves) {
  struct Trial {
    const Move* move;
    int score;
    int pieces_lost;
  };
  std::vector<Trial> trials;
  const auto last_work = analysis.work() + work_for_careless;
  for (const Move& move : moves) {
    if (analysis.work() >= last_work || analysis.stopped()) break;
    const PrincipalVariation variation = analysis.of(game, move, for_each_move);
    if (variation.depth == 0) continue;
    const Side opponent = other(game.position().turn());
    trials.push_back(
        {&move, variation.score, Line(game, variation.line).gain(opponent, plain_plies)});
  }

  std::vector<Move> careless;
  const auto safest = std::ranges::max_element(trials, {}, &Trial::score);
  for (const Trial& trial : trials) {
    if (safest->pieces_lost == 0 && trial.pieces_lost > 0 &&
        trial.score <= safest->score - careless_cost) {
      careless.push_back(*trial.move);
    }
  }
  return careless;
}

}  // namespace

Hint hint(const Game& game, const ShouldStop& should_stop) {
  const std::vector<Move> moves = game.routes(0);
  if (moves.size() == 1) return {moves.front(), {}};

  Analysis analysis(game.variant(), should_stop);
  Move best = analysis.best_of(game, moves, for_best).line.front();
  std::vector<Move> careless = find_careless(analysis, game, moves);
  std::erase(careless, best);
  return {std::move(best), std::move(careless)};
}

}  // namespace crownhead::engine
