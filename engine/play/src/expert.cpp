#include "engine/expert.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "expert/iterative_deepening.hpp"

namespace crownhead::engine {
namespace {

using expert::RootMove;
namespace scores = expert::scores;

/// For so many plies of a game, a move may get a bonus of up to so much.
constexpr std::size_t varied_plies = 8;
constexpr int most_bonus = scores::odds / 8;

std::vector<Move> moves_to_search(const Game& game, const SearchOptions& options) {
  if (options.moves.empty()) return game.routes(0);
  return {options.moves.begin(), options.moves.end()};
}

/// One search, from a game's moves to the best of them.
template <const Variant& V>
class RootSearch {
 public:
  RootSearch(const Game& game, std::vector<Move> moves, const SearchOptions& options,
             expert::TranspositionTable& table)
      : options_(options),
        moves_(std::move(moves)),
        stack_(game),
        poller_(options.should_stop),
        search_(stack_, {table, poller_, options.most_nodes, options.reduces_sacrifices}) {
    const bool varies = options.seed != 0 && game.played().size() < varied_plies &&
                        game.start() == game.variant().start();
    for (const Move& move : moves_) {
      const Outcome<V> outcome = outcome_of<V>(move);
      const Narrow luck = mix(mix(0, options.seed), stack_[0].node.after(outcome).hash);
      root_moves_.push_back({outcome, varies ? static_cast<int>(luck % most_bonus) : 0});
    }
    std::ranges::sort(root_moves_, {}, &RootMove<V>::move);
    if (!options.avoids_repetition) stack_.forget_harmless_boards();
    if constexpr (tables::exist_for(V)) {
      if (options.tables != nullptr && options.tables->variant == &V) consult(*options.tables);
    }
  }

  SearchResult run() {
    expert::IterativeDeepening<V> deepening(search_, root_moves_);
    try {
      while (deepening.is_open() && deepening.depth() < options_.most_depth) {
        deepening.go_deeper();
        options_.on_iteration(result_of(deepening));
      }
    } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the best move so far stands.
    }
    return result_of(deepening);
  }

  /// Deepens with a null window.
  std::optional<bool> reaches(int score) {
    if (known_) return known_->sign() * scores::promised >= score;
    std::optional<bool> reached;
    const int most_depth = std::min(options_.most_depth, expert::IterativeDeepening<V>::deepest);
    try {
      for (int depth = 1; depth <= most_depth; ++depth) {
        const auto found = std::ranges::find_if(root_moves_, [&](const RootMove<V>& one) {
          return search_.value(one.move, depth, score - 1, score) >= score;
        });
        reached = found != root_moves_.end();
        if (*reached) std::rotate(root_moves_.begin(), found, found + 1);
      }
    } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the last round stands.
    }
    return reached;
  }

 private:
  /// On a board that the tables know, they only weed out the moves that spoil its result. The
  /// search then goes without them, to find the shortest win or the draw that is hardest to hold.
  void consult(const EndingTables& ending_tables) {
    if (stack_[0].accumulator.pieces() > ending_tables.most_pieces) {
      search_.consult(&ending_tables);
      return;
    }
    const auto result = [&](const RootMove<V>& root_move) {
      return tables::probe_after(ending_tables, stack_[0].node, root_move.move);
    };
    std::ranges::sort(root_moves_, {}, [&](const RootMove<V>& root_move) {
      return std::pair(-result(root_move).worth(), root_move.move);
    });
    known_ = result(root_moves_.front());
    std::erase_if(root_moves_,
                  [&](const RootMove<V>& one) { return result(one).sign() < known_->sign(); });
  }

  SearchResult result_of(const expert::IterativeDeepening<V>& deepening) const {
    Outcome<V> best = deepening.best();
    int score = deepening.score();
    if (known_ && (!scores::is_seen_out(score) || score * known_->sign() <= 0)) {
      // Only the tables' own move is sure to make progress.
      if (known_->sign() > 0) best = root_moves_.front().move;
      score = known_->sign() * scores::promised;
    }
    return {.move = *std::ranges::find(moves_, best, outcome_of<V>),
            .score = scores::shown(score),
            .depth = deepening.depth(),
            .nodes = search_.nodes(),
            .plies_to_end = scores::plies_to_end(score),
            .is_in_tables = known_.has_value()};
  }

  const SearchOptions& options_;
  std::vector<Move> moves_;
  std::vector<RootMove<V>> root_moves_;
  std::optional<tables::Result> known_;  ///< If the tables know the board.
  expert::SearchStack<V> stack_;
  StopPoller poller_;
  expert::Search<V> search_;
};

}  // namespace

struct Expert::Memory {
  explicit Memory(std::size_t bytes) : table(bytes) {}

  expert::TranspositionTable table;
};

Expert::Expert(std::size_t table_bytes) : memory_(std::make_unique<Memory>(table_bytes)) {}

Expert::~Expert() = default;

SearchResult Expert::think(const Game& game, const SearchOptions& options) {
  std::vector<Move> moves = moves_to_search(game, options);
  if (moves.size() == 1 && !options.searches_only_move) return {std::move(moves.front())};
  if (!options.follows_up) memory_->table.new_search();
  return facts::with(game.variant(), [&]<const Variant & V>() {
    return RootSearch<V>(game, std::move(moves), options, memory_->table).run();
  });
}

std::optional<bool> Expert::reaches(const Game& game, int score, const SearchOptions& options) {
  if (!options.follows_up) memory_->table.new_search();
  return facts::with(game.variant(), [&]<const Variant & V>() {
    return RootSearch<V>(game, moves_to_search(game, options), options, memory_->table)
        .reaches(scores::unshown(score));
  });
}

std::optional<Move> Expert::expected_move(const Game& game, int depth) const {
  return facts::with(game.variant(), [&]<const Variant & V>() -> std::optional<Move> {
    auto node = Node<V>::of(Board<V>::of(game.start()));
    for (const Move& move : game.played()) node = node.after(outcome_of<V>(move));
    const auto entry = memory_->table.find(expert::Search<V>::key_of(node));
    if (!entry.is_floor || !entry.is_ceiling || entry.depth < depth) return std::nullopt;

    // An entry has only a move's ends, which several captures can share.
    std::vector<Move> moves = game.routes(0);
    std::erase_if(moves, [&](const Move& move) {
      const Outcome<V> outcome = outcome_of<V>(move);
      return outcome.from != entry.from || outcome.to != entry.to;
    });
    if (moves.size() != 1) return std::nullopt;
    return std::move(moves.front());
  });
}

void Expert::forget() {
  memory_->table.clear();
}

}  // namespace crownhead::engine
