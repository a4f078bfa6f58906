#include "match/referee.hpp"

#include <utility>

#include "match/adjudicator.hpp"

namespace crownhead::tools {

using namespace engine;

namespace {

/// Turkish men can step sideways almost for ever, and no count runs while they do.
constexpr std::size_t longest_game = 1000;

const char* words_for(Cause cause) {
  switch (cause) {
    case Cause::no_pieces: return "no pieces";
    case Cause::blocked: return "blocked";
    case Cause::no_progress: return "no progress";
    case Cause::repetition: return "repetition";
    case Cause::ending: return "drawn ending";
  }
  return "";
}

class Referee {
 public:
  Referee(const MatchPlan& plan, int number, const Game& opening, const Players& players)
      : plan_(plan),
        players_(players),
        played_{opening, number,
                number % 2 == 0 ? plan.variant->first : other(plan.variant->first)},
        adjudicator_(plan.adjudication.value_or(Adjudication())) {}

  PlayedGame play() && {
    try {
      for (const Side side : {Side::white, Side::black}) {
        ask(side).begin((plan_.seed << 32) + 2 * std::uint64_t(played_.number) + entrant_of(side));
      }
      while (!is_over()) play_move();
    } catch (const Forfeit& fault) {
      end(other(asked_), "forfeit");
      played_.fault = '"' + plan_.entrants[entrant_of(asked_)].name + "\" " + fault.what();
    }
    return std::move(played_);
  }

 private:
  int entrant_of(Side side) const { return side == played_.first_side ? 0 : 1; }

  Player& ask(Side side) {
    asked_ = side;
    return *players_[entrant_of(side)];
  }

  void play_move() {
    Game& game = played_.game;
    const Side side = game.position().turn();
    const std::vector<Move> moves = game.routes(0);
    if (moves.size() == 1) return game.play(moves.front());

    const auto began = std::chrono::steady_clock::now();
    Answer answer = ask(side).answer(game);
    TimeUsed& time_used = played_.time_used[entrant_of(side)];
    time_used.time += std::chrono::steady_clock::now() - began;
    ++time_used.moves;
    if (plan_.adjudication) adjudicator_.record(game, answer.score);
    game.play(std::move(answer.move));
  }

  bool is_over() {
    if (const std::optional<Verdict> verdict = played_.game.verdict()) {
      end(verdict->winner, words_for(verdict->cause));
    } else if (adjudicator_.winner()) {
      end(adjudicator_.winner(), "adjudicated lead");
    } else if (adjudicator_.is_drawn()) {
      end(std::nullopt, "adjudicated draw");
    } else if (played_.game.played().size() >= longest_game) {
      end(std::nullopt, "too long");
    }
    return !played_.ending.empty();
  }

  void end(std::optional<Side> winner, const char* ending) {
    played_.winner = winner;
    played_.ending = ending;
  }

  const MatchPlan& plan_;
  const Players& players_;
  PlayedGame played_;
  Adjudicator adjudicator_;
  Side asked_{};
};

}  // namespace

PlayedGame play_game(const MatchPlan& plan, int number, const Game& opening,
                     const Players& players) {
  return Referee(plan, number, opening, players).play();
}

}  // namespace crownhead::tools
