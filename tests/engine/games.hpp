#pragma once

#include <doctest/doctest.h>

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/notation.hpp"

/// Sets up games and plays them in the players' notation.
namespace crownhead::engine::testing {

/// Texts in no order, which a failed check prints.
struct Routes : std::multiset<std::string> {
  using multiset::multiset;
};

doctest::String toString(const Routes& routes);

const Variant& variant(std::string_view id);
Game set_up(std::string_view id, std::string_view fen);
Game start(std::string_view id);
std::string fen(const Game& game);

Routes written(const Variant& variant, std::span<const Move> moves);
Routes routes(const Game& game);

/// The squares of `11-15` or `c3xe5xg7`.
std::vector<Square> path(const Variant& variant, std::string_view route);

/// Plays legal routes, given with spaces between them.
Game after(Game game, std::string_view moves);

/// Whether CROWNHEAD_SLOW asks for the checks that take minutes.
bool slow_checks_wanted();

inline bool never() {
  return false;
}

}  // namespace crownhead::engine::testing
