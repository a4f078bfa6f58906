#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>
#include <set>
#include <utility>

#include "coach/analysis.hpp"
#include "puzzles/draft.hpp"
#include "puzzles/openings.hpp"

namespace crownhead::engine {
namespace {

/// The players see captures and threats, but not combinations, so they keep walking into them.
constexpr Limits to_play{.work = 20, .depth = 1};
/// A move chosen at random is played if it is this near the best.
constexpr int tolerance = 14;
constexpr int tries = 3;
/// A game is given up when it is this one-sided.
constexpr int hopeless = 250;
/// A glance that scores less than this is not followed up.
constexpr int promising = 40;

/// Until this much work is spent for each puzzle wanted, no theme may exceed its share.
constexpr std::int64_t patience = 2000;
constexpr std::size_t share_percent = 30;

int pieces_of(const Position& position) {
  return position.count(Side::white) + position.count(Side::black);
}

/// A handful of pieces soon wander apart, and a new opening is a better bet than playing on.
int plies_worth_playing(const Position& opening) {
  return pieces_of(opening) < 8 ? 2 : 3 * pieces_of(opening);
}

Limits to_notice(const Game& game) {
  return {.work = 3, .depth = pieces_of(game.position()) > 12 ? 4 : 8};
}

/// The squares of a line as the solver sees them, which tells the same idea in other surroundings
/// or for the other colour.
std::vector<int> idea_of(const Variant& variant, const Puzzle& puzzle) {
  std::vector<int> squares;
  for (const Move& move : puzzle.line) {
    for (const Square square : move.path) {
      squares.push_back(puzzle.start.turn() == Side::white
                            ? number(square)
                            : variant.squares() + 1 - number(square));
    }
  }
  return squares;
}

class Miner {
 public:
  Miner(const Variant& variant, std::size_t count, std::uint64_t seed)
      : variant_(variant), count_(count), random_(seed), analysis_(variant, [] { return false; }) {}

  /// Plays one game, for the theme that is still wanted and has had the least work.
  std::optional<Puzzle> play_game() {
    Seam& seam = *std::ranges::min_element(
        seams_, {}, [&](const Seam& one) { return std::pair(!has_room(one.found), one.work); });
    const std::int64_t before = analysis_.work();
    std::optional<Puzzle> puzzle = play(opening_for(seam.theme, variant_, random_));
    seam.work += analysis_.work() - before;
    return puzzle;
  }

 private:
  /// How the search for one theme is going.
  struct Seam {
    Theme theme;
    std::size_t found = 0;
    std::size_t easy = 0;
    std::int64_t work = 0;
  };

  /// Plays until a new puzzle turns up, or the game has nothing more to offer.
  std::optional<Puzzle> play(Position position) {
    const int plies = plies_worth_playing(position);
    for (int ply = 0; ply < plies; ++ply) {
      // A puzzle has no past, so the games keep none.
      const Game game(variant_, position);
      const std::optional<Move> move = game.verdict() ? std::nullopt : choose_move(game);
      if (!move) break;
      if (std::optional<Puzzle> puzzle = prospect(game)) return puzzle;
      position = position.after(*move);
    }
    return std::nullopt;
  }

  std::optional<Move> choose_move(const Game& game) {
    const std::vector<Move> moves = game.routes(0);
    const PrincipalVariation best = analysis_.best_of(game, moves, to_play);
    if (std::abs(best.score) > hopeless) return std::nullopt;
    for (int attempt = 0; attempt < tries; ++attempt) {
      const Move& move = moves[random_() % moves.size()];
      if (analysis_.of(game, move, to_play).score >= best.score - tolerance) return move;
    }
    return best.line.front();
  }

  std::optional<Puzzle> prospect(const Game& game) {
    if (!could_start_puzzle(game)) return std::nullopt;
    const PrincipalVariation glance = analysis_.best_of(game, game.routes(0), to_notice(game));
    if (glance.score < promising) return std::nullopt;
    const std::optional<Puzzle> draft = draft_puzzle(game, glance.line);
    if (!draft || !is_wanted(*draft)) return std::nullopt;
    if (!has_no_rival(analysis_, game, draft->line, to_notice(game))) return std::nullopt;
    if (!tried_.insert(puzzle_id(variant_, draft->start)).second) return std::nullopt;

    std::optional<Puzzle> puzzle = find_puzzle(analysis_, game);
    if (!puzzle || !is_wanted(*puzzle)) return std::nullopt;
    ideas_.insert(idea_of(variant_, *puzzle));
    Seam& seam = seam_of(puzzle->theme);
    ++seam.found;
    if (puzzle->difficulty == 1) ++seam.easy;
    return puzzle;
  }

  bool is_wanted(const Puzzle& puzzle) {
    const Seam& seam = seam_of(puzzle.theme);
    // Easy ones are the commonest, and would fill a share. A two-for-one is seldom anything else.
    const bool rationed = puzzle.difficulty == 1 && puzzle.theme != Theme::two_for_one;
    return has_room(seam.found) && (!rationed || has_room(2 * seam.easy)) &&
           !ideas_.contains(idea_of(variant_, puzzle));
  }

  bool has_room(std::size_t found) const {
    return 100 * found < share_percent * count_ ||
           analysis_.work() > patience * static_cast<std::int64_t>(count_);
  }

  Seam& seam_of(Theme theme) { return *std::ranges::find(seams_, theme, &Seam::theme); }

  const Variant& variant_;
  std::size_t count_;
  std::mt19937_64 random_;
  Analysis analysis_;
  std::array<Seam, 4> seams_{{{Theme::two_for_one}, {Theme::shot}, {Theme::block}, {Theme::race}}};
  std::set<std::string> tried_;
  std::set<std::vector<int>> ideas_;
};

}  // namespace

void mine_puzzles(const Variant& variant, std::size_t count, std::uint64_t seed,
                  const std::function<void(const Puzzle&, std::size_t)>& visit) {
  Miner miner(variant, count, seed);
  for (std::size_t games = 1, found = 0; found < count; ++games) {
    if (const std::optional<Puzzle> puzzle = miner.play_game()) {
      visit(*puzzle, games);
      ++found;
    }
  }
}

}  // namespace crownhead::engine
