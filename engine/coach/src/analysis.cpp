#include "coach/analysis.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "deep_search.hpp"
#include "rules/facts.hpp"
#include "rules/routes.hpp"

namespace crownhead::engine {
namespace {

struct Round {
  int score = -won;
  std::vector<Position> line;
};

/// Searches every move to one depth, and brings the best to the front.
Round search_round(VariantSearch& search, std::span<const Move*> moves, int depth) {
  Round round;
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    const int floor = round.score;
    if (move != moves.begin() && search.value(**move, depth, floor, floor + 1) <= floor) continue;
    const int score = search.value(**move, depth, floor, won);
    if (score <= floor) continue;
    round = {score, search.line()};
    std::rotate(moves.begin(), move, move + 1);
  }
  return round;
}

/// `first`, then the moves that lead from each of `positions` to the next.
std::vector<Move> spell(const Variant& variant, const Move& first,
                        std::span<const Position> positions) {
  std::vector<Move> line{first};
  for (std::size_t ply = 1; ply < positions.size(); ++ply) {
    const Position& before = positions[ply - 1];
    const std::vector<Move> moves = list_routes(variant, before, 0);
    line.push_back(*std::ranges::find(moves, positions[ply],
                                      [&](const Move& move) { return before.after(move); }));
  }
  return line;
}

}  // namespace

Analysis::Analysis(const Variant& variant, ShouldStop should_stop)
    : should_stop_(std::move(should_stop)),
      is_spent_([this] {
        stopped_ = stopped_ || should_stop_();
        return ++work_ >= last_work_ || stopped_;
      }),
      search_(facts::with(variant, [this]<const Variant & V>() -> std::unique_ptr<VariantSearch> {
        return std::make_unique<DeepSearch<V>>(poller_);
      })) {}

PrincipalVariation Analysis::best_of(const Game& game, std::span<const Move> moves, Limits limits) {
  stopped_ = stopped_ || should_stop_();
  last_work_ = work_ + limits.work;
  // A round costs about as much as all before it, so one begun after this would be wasted.
  const std::int64_t last_start = work_ + limits.work / 2;

  std::vector<const Move*> order;
  order.reserve(moves.size());
  for (const Move& move : moves) order.push_back(&move);

  Round round{.score = search_->begin(game)};
  const Move* best = order.front();
  int depth = 0;
  const auto sees_the_end = [&] { return std::abs(round.score) + depth >= won; };
  try {
    while (depth < limits.depth && work_ <= last_start && !stopped_ && !sees_the_end()) {
      round = search_round(*search_, order, depth + 1);
      best = order.front();
      ++depth;
    }
  } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the last finished round stands.
  }
  return {round.score, depth, spell(game.variant(), *best, round.line)};
}

std::vector<Move> other_moves(const Game& game, const Move& move) {
  std::vector<Move> moves = game.routes(0);
  const Position reached = game.position().after(move);
  std::erase_if(moves, [&](const Move& one) { return game.position().after(one) == reached; });
  return moves;
}

}  // namespace crownhead::engine
