#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "coach/analysis.hpp"
#include "engine/coach.hpp"
#include "lesson.hpp"

namespace crownhead::engine {
namespace {

constexpr int work_for_each_move = 100;
/// A very long game shares this among its moves.
constexpr int work_for_all_moves = 15'000;
constexpr int work_to_confirm = 400;
constexpr int most_confirmations = 10;
constexpr std::size_t most_mistakes = 5;

/// From -1 for a lost game to 1 for a won one. The first man ahead is worth 0.6, the third 0.08.
double chances(int score) {
  constexpr double half_won = 130;
  return score / std::sqrt(static_cast<double>(score) * score + half_won * half_won);
}

/// About half a man in a level game.
constexpr double least_swing = 0.35;

/// Scores a game from its end backward, so that each position knows what its move led to and needs
/// a search of the other moves only.
class Reviewer {
 public:
  Reviewer(const Game& game, const ShouldStop& should_stop)
      : moves_(game.played()),
        game_(game),
        analysis_(game.variant(), should_stop),
        turns_(moves_.size() + 1) {}

  Review run(const std::function<void(std::size_t)>& progress) {
    const int positions = static_cast<int>(turns_.size());
    const Limits limits{std::clamp(work_for_all_moves / positions, 1, work_for_each_move)};
    for (std::size_t done = 0; done < turns_.size(); ++done) {
      if (done > 0) progress(done);
      survey(moves_.size() - done, limits);
      if (analysis_.stopped()) return {};
    }
    carry_back();
    for (int round = 0; round < most_confirmations; ++round) {
      const std::optional<std::size_t> ply = next_suspect();
      if (!ply) break;
      confirm(*ply);
      if (analysis_.stopped()) return {};
      carry_back();
    }
    progress(turns_.size());
    return {scores(), mistakes()};
  }

 private:
  /// One position of the game. Scores are its mover's.
  struct Turn {
    int otherwise = -won;  ///< For the best move that was not played.
    int score = 0;
    bool examined = false;
    std::optional<Mistake> mistake;
  };

  void go_to(std::size_t ply) {
    while (game_.played().size() > ply) game_.take_back();
    while (game_.played().size() < ply) game_.play(moves_[game_.played().size()]);
  }

  void survey(std::size_t ply, Limits limits) {
    go_to(ply);
    const bool last = ply == moves_.size();
    int& otherwise = turns_[ply].otherwise;
    if (const std::optional<Verdict> verdict = last ? game_.verdict() : std::nullopt) {
      if (!verdict->winner) otherwise = 0;
      if (verdict->winner == game_.position().turn()) otherwise = won;
      return;
    }
    const std::vector<Move> moves = last ? game_.routes(0) : other_moves(game_, moves_[ply]);
    if (!moves.empty()) otherwise = analysis_.best_of(game_, moves, limits).score;
  }

  void carry_back() {
    int played = -won;
    for (std::size_t ply = turns_.size(); ply-- > 0;) {
      turns_[ply].score = std::max(played, turns_[ply].otherwise);
      played = -turns_[ply].score;
    }
  }

  /// What the move at `ply` cost its player.
  double swing(std::size_t ply) const {
    return chances(turns_[ply].score) - chances(-turns_[ply + 1].score);
  }

  std::optional<std::size_t> next_suspect() const {
    std::optional<std::size_t> worst;
    for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
      if (!turns_[ply].examined && swing(ply) >= (worst ? swing(*worst) : least_swing)) worst = ply;
    }
    return worst;
  }

  /// The survey compared searches from different positions, and one may only have seen further.
  /// Here the move played and the best other are searched deeper, and equally deep.
  void confirm(std::size_t ply) {
    go_to(ply);
    Turn& turn = turns_[ply];
    turn.examined = true;
    const PrincipalVariation better =
        analysis_.best_of(game_, other_moves(game_, moves_[ply]), {work_to_confirm});
    if (better.depth == 0) return;
    turn.otherwise = better.score;

    // Seeing a win to its end cuts a search short, and no depth would change that score.
    const auto is_decided = [](const PrincipalVariation& one) {
      return std::abs(one.score) >= decisive_score;
    };
    Limits limits{2 * work_to_confirm};
    if (!is_decided(better)) limits.depth = better.depth;
    const PrincipalVariation played = analysis_.of(game_, moves_[ply], limits);
    const bool comparable = played.depth >= better.depth || is_decided(played);
    if (comparable && chances(better.score) - chances(played.score) >= least_swing) {
      turn.mistake = explain(game_, better, played);
    }
  }

  std::vector<int> scores() const {
    std::vector<int> scores;
    scores.reserve(turns_.size());
    for (const Turn& turn : turns_)
      scores.push_back(scores.size() % 2 == 0 ? turn.score : -turn.score);
    return scores;
  }

  std::vector<Mistake> mistakes() const {
    std::vector<Mistake> found;
    for (const Turn& turn : turns_) {
      if (turn.mistake && swing(turn.mistake->ply) >= least_swing) found.push_back(*turn.mistake);
    }
    while (found.size() > most_mistakes) {
      found.erase(
          std::ranges::min_element(found, {}, [&](const Mistake& one) { return swing(one.ply); }));
    }
    return found;
  }

  std::span<const Move> moves_;
  Game game_;
  Analysis analysis_;
  std::vector<Turn> turns_;
};

}  // namespace

Review review(const Game& game, const ShouldStop& should_stop,
              const std::function<void(std::size_t)>& progress) {
  return Reviewer(game, should_stop).run(progress);
}

}  // namespace crownhead::engine
