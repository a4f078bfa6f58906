#include "ladder/skill.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "expert/iterative_deepening.hpp"

namespace crownhead::engine::ladder {
namespace {

namespace scores = expert::scores;

/// A level with less noise than this would play the same few openings.
constexpr int opening_noise = 15;
constexpr std::size_t opening_plies = 8;

/// One level's look at one position.
template <const Variant& V>
class SkillSearch {
 public:
  SkillSearch(const Game& game, std::uint64_t seed, const ShouldStop& should_stop)
      : moves_(game.routes(0)), seed_(seed), stack_(game), poller_(should_stop) {}

  BestMoves run(Skill skill) {
    // A weak level would let the draw count run out on a won ending, which is no fun to sit
    // through.
    if (skill.nodes < finishing_nodes() && is_ending()) {
      BestMoves glance = think({});
      if (glance.cut_short) return glance;
      if (glance.score > (has_more_pieces() ? 0 : clear_lead))
        skill = {.nodes = finishing_nodes(), .noise = 1};
    }
    return think(skill);
  }

 private:
  static constexpr int clear_lead = 100;
  static constexpr int standstill_plies = 8;
  /// Each search has its own table, so that no other game has a say in the move.
  static constexpr std::size_t table_bytes = std::size_t{64} << 10;

  Side mover() const { return stack_[0].node.board.turn; }
  int pieces(Side side) const { return stack_[0].accumulator.pieces(side); }

  /// Whether the game stands still, or a side is down to a few pieces. Where losing them is the
  /// aim, the last few are the whole fight, and the level must play that as itself.
  bool is_ending() const {
    if (stack_[0].reversible >= standstill_plies) return true;
    return !V.no_move_wins && std::min(pieces(Side::white), pieces(Side::black)) <= V.men / 4;
  }

  bool has_more_pieces() const { return pieces(mover()) > pieces(other(mover())); }

  /// A last flying king is caught only by a trap, and the rules allow few moves to set one.
  std::uint64_t finishing_nodes() const {
    return V.kings_fly && pieces(other(mover())) == 1 ? 10'000 : 1000;
  }

  BestMoves think(Skill skill) {
    // Only a composed position makes a round so much longer than the one before.
    const std::uint64_t most_nodes = 4 * skill.nodes + 2000;
    expert::Search<V> search(stack_, {table_, poller_, most_nodes});
    expert::IterativeDeepening<V> deepening(search, noticed(skill));
    bool cut_short = false;
    try {
      while (deepening.is_open() && search.nodes() < skill.nodes) deepening.go_deeper();
    } catch (const Stopped&) {
      cut_short = search.nodes() < most_nodes;
    }
    return {{*std::ranges::find(moves_, deepening.best(), outcome_of<V>)},
            scores::shown(deepening.score()),
            cut_short,
            scores::plies_to_end(deepening.score())};
  }

  /// The moves that `skill` thinks about, the best-looking first.
  std::vector<expert::RootMove<V>> noticed(Skill skill) {
    struct Look {
      expert::RootMove<V> root_move;
      int score;
      bool is_noticed;
    };
    const Narrow bonuses = skill.noise * scores::man / 100 + 1;
    std::vector<Look> looks;
    looks.reserve(moves_.size());
    for (const Move& move : moves_) {
      const Outcome<V> outcome = outcome_of<V>(move);
      stack_.extend(0, outcome);
      const Narrow luck = mix(mix(0, seed_), stack_[1].node.hash);
      const int bonus = static_cast<int>(luck % bonuses);
      looks.push_back({{outcome, bonus},
                       bonus - stack_.evaluation(1),
                       std::cmp_less(mix(0, luck) % 100, skill.sight)});
    }
    std::ranges::sort(looks, {},
                      [](const Look& one) { return std::pair(-one.score, one.root_move.move); });

    std::vector<expert::RootMove<V>> root_moves;
    for (const Look& look : looks) {
      if (root_moves.empty() || look.is_noticed) root_moves.push_back(look.root_move);
    }
    return root_moves;
  }

  const std::vector<Move> moves_;
  const std::uint64_t seed_;
  expert::SearchStack<V> stack_;
  expert::TranspositionTable table_{table_bytes};
  StopPoller poller_;
};

}  // namespace

BestMoves search(const Game& game, Skill skill, std::uint64_t seed, const ShouldStop& should_stop) {
  if (game.played().size() < opening_plies && game.start() == game.variant().start()) {
    skill.noise = std::max(skill.noise, opening_noise);
  }
  return facts::with(game.variant(), [&]<const Variant & V>() {
    return SkillSearch<V>(game, seed, should_stop).run(skill);
  });
}

}  // namespace crownhead::engine::ladder
