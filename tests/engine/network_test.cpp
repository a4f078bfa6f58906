#include "expert/network.hpp"

#include <memory>

#include "expert/search_stack.hpp"
#include "games.hpp"
#include "training/backpropagation.hpp"

namespace crownhead::engine::testing {
namespace {

namespace network = expert::network;
using training::Backpropagation;

double played_output(const network::Parameters& parameters, const Backpropagation::Input& input) {
  network::FirstLayer layer;
  layer.clear(parameters);
  for (const network::PieceInputs& piece : input.pieces) layer.add(parameters, piece);
  return static_cast<double>(layer.output(parameters, input.mover, input.stage)) / network::one;
}

TEST_CASE("a first layer that has followed a game's moves is that of its last board") {
  using Stack = expert::SearchStack<facts::international>;
  training::Prng prng(1);
  Game game = start("international");
  Stack followed(game);
  REQUIRE(followed[0].first_layer != network::FirstLayer());
  bool crowned = false;
  while (!game.verdict()) {
    const std::vector<Move> moves = game.routes(0);
    const Move& move = moves[prng.below(moves.size())];
    crowned = crowned || move.crowns;
    followed.play(outcome_of<facts::international>(move));
    game.play(move);
    const Stack fresh(expert::shipped_weights(game.variant()), followed[0].node.board);
    REQUIRE(followed[0].first_layer == fresh[0].first_layer);
  }
  CHECK(crowned);
}

TEST_CASE("the network learns what no sum of weights can, and plays as it was trained") {
  const network::PieceInputs one{3, 200};
  const network::PieceInputs another{170, 41};
  const std::vector<std::pair<Backpropagation::Input, float>> either_but_not_both{
      {{{}, Side::black, 2}, -1.F},
      {{{one}, Side::black, 2}, 1.F},
      {{{another}, Side::black, 2}, 1.F},
      {{{one, another}, Side::black, 2}, -1.F}};

  const auto learner = std::make_unique<Backpropagation>(Backpropagation::untrained(1));
  for (int step = 0; step < 20'000; ++step) {
    for (const auto& [input, wanted] : either_but_not_both) {
      learner->backward(input, learner->forward(input) - wanted, 1);
    }
  }
  for (const auto& [input, wanted] : either_but_not_both) {
    CHECK(std::abs(learner->forward(input) - wanted) < 0.1);
    CHECK(std::abs(played_output(learner->parameters(), input) - learner->forward(input)) < 0.02);
  }
}

TEST_CASE("the largest parameters overflow no sum") {
  network::Parameters largest;
  largest.fill(network::most);
  const Backpropagation::Input empty_board;
  const auto exact = std::make_unique<Backpropagation>(largest);
  CHECK(played_output(largest, empty_board) == doctest::Approx(exact->forward(empty_board)));
}

}  // namespace
}  // namespace crownhead::engine::testing
