#include "games.hpp"

#include <cstdlib>
#include <sstream>
#include <stdexcept>

namespace crownhead::engine::testing {

doctest::String toString(const Routes& routes) {
  std::string text = "{";
  for (const std::string& route : routes) text.append(" ").append(route);
  return (text + " }").c_str();
}

const Variant& variant(std::string_view id) {
  const Variant* found = find_variant(id);
  if (found == nullptr) throw std::invalid_argument("no variant " + std::string(id));
  return *found;
}

Game set_up(std::string_view id, std::string_view fen) {
  return {variant(id), read_fen(variant(id), fen)};
}

Game start(std::string_view id) {
  return {variant(id), variant(id).start()};
}

std::string fen(const Game& game) {
  return write_fen(game.variant(), game.position());
}

Routes written(const Variant& variant, std::span<const Move> moves) {
  Routes texts;
  for (const Move& move : moves) texts.insert(write_move(variant, move));
  return texts;
}

Routes routes(const Game& game) {
  return written(game.variant(), game.routes(100'000));
}

std::vector<Square> path(const Variant& variant, std::string_view route) {
  std::vector<Square> squares;
  while (!route.empty()) {
    const std::string_view name = route.substr(0, route.find_first_of("-x"));
    route.remove_prefix(std::min(route.size(), name.size() + 1));
    auto square = Square{1};
    while (write_square(variant, square) != name) {
      square = static_cast<Square>(number(square) + 1);
      if (!variant.has(square)) throw std::invalid_argument("no square " + std::string(name));
    }
    squares.push_back(square);
  }
  return squares;
}

Game after(Game game, std::string_view moves) {
  std::istringstream words{std::string(moves)};
  for (std::string route; words >> route;) {
    const std::optional<Move> move = game.find_route(path(game.variant(), route));
    if (!move) throw std::invalid_argument(route + " is illegal in " + fen(game));
    game.play(*move);
  }
  return game;
}

bool slow_checks_wanted() {
  const char* const setting =
      std::getenv("CROWNHEAD_SLOW");  // NOLINT(concurrency-mt-unsafe): one thread
  return setting != nullptr && std::string_view(setting) == "1";
}

}  // namespace crownhead::engine::testing
