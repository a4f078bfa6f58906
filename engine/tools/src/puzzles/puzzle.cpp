#include <algorithm>

#include "coach/analysis.hpp"
#include "coach/line.hpp"
#include "engine/notation.hpp"
#include "puzzles/draft.hpp"
#include "rules/bits.hpp"

namespace crownhead::engine {
namespace {

/// A move wins if it scores nearly a man, and does not if it scores under half. A position with a
/// move in between makes no puzzle.
constexpr int winning = 80;
constexpr int not_winning = 40;

constexpr int work_to_find = 30;
constexpr int work_to_prove = 600;

constexpr std::size_t fewest_choices = 3;
constexpr std::size_t shortest_line = 3;
constexpr std::size_t longest_line = 9;

bool never() {
  return false;
}

struct Goal {
  Theme theme;
  std::size_t length;
};

/// The first thing that the line plainly achieves.
std::optional<Goal> goal_of(const Game& game, std::span<const Move> moves) {
  const Position& start = game.position();
  const Side solver = start.turn();
  const Line line(game, moves);
  if (line.wins(solver) && line.size() <= longest_line &&
      line.trade(solver, line.size()).takes < start.count(other(solver))) {
    return Goal{Theme::block, line.size()};
  }

  const std::optional<std::size_t> gain = line.until_gain(solver, longest_line);
  const std::optional<std::size_t> king = line.until_king(solver, longest_line);
  if (king && (!gain || *king < *gain) && line.until_quiet(*king) == *king &&
      start.count_kings(solver) + start.count_kings(other(solver)) == 0 &&
      !line.until_king(other(solver), *king)) {
    return Goal{Theme::race, *king};
  }

  if (!gain) return std::nullopt;
  const Trade trade = line.trade(solver, *gain);
  if (trade.gives == 0 || start.count(solver) + trade.gain() <= start.count(other(solver))) {
    return std::nullopt;
  }
  if (trade != Trade{.gives = 1, .takes = 2}) return Goal{Theme::shot, *gain};
  // An even exchange and then a stray piece add up to the same, but nobody would call them that.
  if (line.last_trade(solver, *gain) != trade) return std::nullopt;
  return Goal{Theme::two_for_one, *gain};
}

/// Each of the solver's moves past the second adds a grade. So does having to find a move that
/// neither captures nor forces a capture, before the last.
int difficulty_of(std::span<const Move> line) {
  bool quiet = false;
  for (std::size_t ply = 0; ply + 1 < line.size(); ply += 2) {
    quiet = quiet || (line[ply].takes.empty() && line[ply + 1].takes.empty());
  }
  return std::min(3, static_cast<int>(line.size() / 2) + int{quiet});
}

bool others_fail(Analysis& analysis, const Game& game, const Move& move, Limits limits) {
  const std::vector<Move> others = other_moves(game, move);
  return others.empty() || analysis.best_of(game, others, limits).score <= not_winning;
}

bool holds_at_every_step(Game game, std::span<const Move> line, const auto& holds) {
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    if (ply % 2 == 0 && !holds(game, line[ply])) return false;
    game.play(line[ply]);
  }
  return true;
}

}  // namespace

std::string_view name_of(Theme theme) {
  switch (theme) {
    case Theme::two_for_one: return "two-for-one";
    case Theme::shot: return "shot";
    case Theme::block: return "block";
    case Theme::race: return "race";
  }
  return {};
}

std::string puzzle_id(const Variant& variant, const Position& start) {
  constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
  Narrow hash = 0;
  for (const char letter : std::string(variant.id) + write_fen(variant, start)) {
    hash = mix(hash, static_cast<Narrow>(letter));
  }
  std::string id;
  for (; id.size() < 6; hash /= digits.size()) id += digits[hash % digits.size()];
  return id;
}

bool could_start_puzzle(const Game& game) {
  const Position& position = game.position();
  const Side solver = position.turn();
  return position.count(solver) <= position.count(other(solver)) && !game.must_jump() &&
         game.routes(0).size() >= fewest_choices;
}

std::optional<Puzzle> draft_puzzle(const Game& game, std::span<const Move> best_play) {
  const std::optional<Goal> goal = goal_of(game, best_play);
  if (!goal || goal->length % 2 == 0 || goal->length < shortest_line) return std::nullopt;
  const auto line = best_play.first(goal->length);
  return Puzzle{game.position(), {line.begin(), line.end()}, goal->theme, difficulty_of(line)};
}

bool has_no_rival(Analysis& analysis, const Game& game, std::span<const Move> line, Limits limits) {
  return holds_at_every_step(game, line, [&](const Game& now, const Move& move) {
    return others_fail(analysis, now, move, limits);
  });
}

bool is_only_winning_move(const Game& game, const Move& move) {
  Analysis analysis(game.variant(), never);
  return others_fail(analysis, game, move, {work_to_prove}) &&
         analysis.of(game, move, {work_to_prove / 2}).score >= winning;
}

std::optional<Puzzle> find_puzzle(Analysis& analysis, const Game& game) {
  const PrincipalVariation best = analysis.best_of(game, game.routes(0), {work_to_find});
  if (best.score < winning) return std::nullopt;
  std::optional<Puzzle> puzzle = draft_puzzle(game, best.line);
  if (puzzle && has_no_rival(analysis, game, puzzle->line, {work_to_find}) &&
      holds_at_every_step(game, puzzle->line, is_only_winning_move)) {
    return puzzle;
  }
  return std::nullopt;
}

}  // namespace crownhead::engine
