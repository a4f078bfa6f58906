#include "match/openings.hpp"

#include <cstdlib>
#include <random>
#include <set>
#include <stdexcept>
#include <string>

#include "engine/computer.hpp"
#include "engine/notation.hpp"

namespace crownhead::tools {

using namespace engine;

namespace {

constexpr int widest_lead = 30;
constexpr int most_misses_in_a_row = 5000;

Game random_opening(const Variant& variant, int plies, std::mt19937_64& random) {
  Game game(variant, variant.start());
  while (std::ssize(game.played()) < plies && !game.verdict()) {
    const std::vector<Move> moves = game.routes(0);
    game.play(moves[random() % moves.size()]);
  }
  return game;
}

bool is_even(const Game& game) {
  const Position& position = game.position();
  return !game.verdict() && !game.must_jump() &&
         position.count(Side::white) == position.count(Side::black) &&
         std::abs(find_best_moves(game, Level::hard, [] { return false; }).score) <= widest_lead;
}

}  // namespace

std::vector<Game> draw_openings(const Variant& variant, int count, int plies, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::set<std::string> seen;
  std::vector<Game> openings;
  for (int misses = 0; std::ssize(openings) < count; ++misses) {
    if (misses > most_misses_in_a_row) {
      throw std::invalid_argument("Found " + std::to_string(openings.size()) + " of the " +
                                  std::to_string(count) + " even openings that the match needs. " +
                                  "Play fewer games, or change the openings' length.");
    }
    Game game = random_opening(variant, plies, random);
    if (seen.insert(write_fen(variant, game.position())).second && is_even(game)) {
      openings.push_back(std::move(game));
      misses = 0;
    }
  }
  return openings;
}

}  // namespace crownhead::tools
