#include "pdn/main_line.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation.hpp"
#include "rules/routes.hpp"
#include "squares.hpp"
#include "text.hpp"

namespace crownhead::engine::pdn {
namespace {

/// These bound the work for one written move. No real game comes near either.
constexpr std::size_t most_readings = 16;
constexpr std::size_t most_routes = 10'000;

/// Whether a written move that is a whole legal route can also be short for a longer one.
enum class Whole { settles_it, may_be_short };

/// One way to read the moves so far.
struct Reading {
  Position position;
  Move move;
  std::size_t before = 0;  ///< Which reading of the ply before it goes on from.
};

using Readings = std::vector<Reading>;

bool passes_through(const Move& route, std::span<const Square> written) {
  if (route.path.front() != written.front() || route.path.back() != written.back()) return false;
  std::span<const Square> wanted = written.subspan(1, written.size() - 2);
  for (const Square landing : std::span(route.path).subspan(1, route.path.size() - 2)) {
    if (!wanted.empty() && landing == wanted.front()) wanted = wanted.subspan(1);
  }
  return wanted.empty();
}

std::vector<Move> moves_meant(const Variant& variant, const Position& position,
                              std::span<const Square> written, Whole whole) {
  if (whole == Whole::settles_it) {
    if (std::optional<Move> route = trace_route(variant, position, written))
      return {*std::move(route)};
  }
  std::vector<Move> meant;
  const auto consider = [&](const Move& route) {
    if (passes_through(route, written)) meant.push_back(route);
  };
  if (written.size() == 2) {
    std::ranges::for_each(list_routes(variant, position, 0), consider);
    return meant;
  }
  std::size_t seen = 0;
  visit_routes(variant, position, [&](const Move& route) {
    if (++seen > most_routes)
      throw NotationError("There are too many routes here to guess from part of one.");
    consider(route);
  });
  return meant;
}

std::string why_illegal(const Variant& variant, const Position& position, const Token& token) {
  const std::string side = position.turn() == Side::white ? "White" : "Black";
  const std::string start =
      quote(token.text) + " is not legal in " + std::string(variant.name) + ": " + side;
  const Square from = read_square(variant, token.squares.front());
  const std::optional<Piece> piece = position.at(from);
  const std::vector<Move> legal = list_routes(variant, position, 0);
  if (legal.empty()) return start + " has no move, so the game is over.";
  if (!piece || piece->side != position.turn())
    return start + " is to move and has no piece on " + write_square(variant, from) + ".";
  if (!legal.front().takes.empty())
    return start + " must jump, as in " + write_move(variant, legal.front()) + ".";
  return start + "'s piece cannot go there.";
}

class Replayer {
 public:
  Replayer(const Variant& variant, const Position& start, Whole whole)
      : variant_(variant), whole_(whole), plies_{{Reading{start}}} {}

  MainLine follow(std::span<const Token> moves) && {
    for (const Token& token : moves) {
      try {
        advance(token);
      } catch (const NotationError& error) {
        line_.fault = {token.line, error.what()};
        return std::move(line_);
      }
      ++line_.legal_plies;
    }
    if (plies_.back().size() > 1) {
      const auto [ply, choices] = parting(plies_.back()[0], plies_.back()[1], moves.size());
      line_.fault = {moves[ply - 1].line,
                     quote(moves[ply - 1].text) + " is ambiguous: it could be " + choices + "."};
    } else {
      line_.game = only_game();
    }
    return std::move(line_);
  }

 private:
  void advance(const Token& token) {
    std::vector<Square> written;
    written.reserve(token.squares.size());
    for (const std::string_view name : token.squares)
      written.push_back(read_square(variant_, name));

    Readings next;
    for (std::size_t before = 0; before < plies_.back().size(); ++before) {
      const Position& position = plies_.back()[before].position;
      for (Move& move : moves_meant(variant_, position, written, whole_)) {
        keep(next, {position.after(move), std::move(move), before});
      }
    }
    if (next.empty())
      throw NotationError(why_illegal(variant_, plies_.back().front().position, token));
    plies_.push_back(std::move(next));
  }

  void keep(Readings& readings, Reading reading) {
    const auto same = std::ranges::find(readings, reading.position, &Reading::position);
    if (same == readings.end()) {
      if (readings.size() == most_readings)
        throw NotationError("The captures up to here are ambiguous in too many ways.");
      readings.push_back(std::move(reading));
    } else if (same->before != reading.before && line_.notes.size() < most_readings) {
      const auto [ply, choices] = parting(*same, reading, plies_.size());
      line_.notes.push_back(
          {ply, "This could be " + choices + ". Both lead to the same position later."});
    }
  }

  /// The ply at which two readings of ply `ply` part ways, and their moves there.
  std::pair<std::size_t, std::string> parting(const Reading& one, const Reading& another,
                                              std::size_t ply) const {
    const Reading* left = &one;
    const Reading* right = &another;
    while (left->before != right->before) {
      --ply;
      left = &plies_[ply][left->before];
      right = &plies_[ply][right->before];
    }
    return {ply, write_move(variant_, left->move) + " or " + write_move(variant_, right->move)};
  }

  Game only_game() {
    std::vector<std::size_t> chosen(plies_.size());
    for (std::size_t ply = plies_.size() - 1; ply > 0; --ply)
      chosen[ply - 1] = plies_[ply][chosen[ply]].before;
    Game game(variant_, plies_.front().front().position);
    for (std::size_t ply = 1; ply < plies_.size(); ++ply)
      game.play(std::move(plies_[ply][chosen[ply]].move));
    return game;
  }

  const Variant& variant_;
  Whole whole_;
  std::vector<Readings> plies_;  ///< For the start and each ply since, those that are still legal.
  MainLine line_;
};

}  // namespace

MainLine play_main_line(const Variant& variant, const Position& start,
                        std::span<const Token> moves) {
  MainLine plain = Replayer(variant, start, Whole::settles_it).follow(moves);
  if (plain.legal_plies == moves.size()) return plain;
  MainLine generous = Replayer(variant, start, Whole::may_be_short).follow(moves);
  return generous.legal_plies > plain.legal_plies ? std::move(generous) : std::move(plain);
}

}  // namespace crownhead::engine::pdn
