#include "expert/evaluation_cache.hpp"

#include <doctest/doctest.h>

#include "expert/scores.hpp"

namespace crownhead::engine::testing {
namespace {

TEST_CASE("a board is evaluated once, until another takes its place in the cache") {
  expert::EvaluationCache cache;
  int evaluations = 0;
  const auto score = [&](Narrow hash, int worth) {
    return cache.score(hash, [&] {
      ++evaluations;
      return worth;
    });
  };
  constexpr int most = expert::scores::most_judged;
  constexpr Narrow board = 0xfedc'ba98'7654'3210;
  constexpr Narrow rival = board ^ Narrow { 1 } << 63;

  CHECK(score(board, -most) == -most);
  CHECK(score(board + 1, 7) == 7);
  CHECK(score(board, 0) == -most);
  CHECK(evaluations == 2);

  CHECK(score(rival, most) == most);
  CHECK(score(board, -most) == -most);
  CHECK(evaluations == 4);
}

}  // namespace
}  // namespace crownhead::engine::testing
