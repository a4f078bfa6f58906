#include <algorithm>
#include <array>

#include "ladder/skill.hpp"

namespace crownhead::engine::ladder {
namespace {

/// A level's skill must fit between Easy, Medium and Hard, whose strength depends on the rules.
/// docs/engine.md has the matches that a change here must pass again.
struct Rung {
  Level level;
  Skill english;   ///< Where Medium looks one ply ahead.
  Skill narrow;    ///< Where it looks two.
  Skill wide;      ///< The same with many more moves to choose from, and so to notice.
  Skill giveaway;  ///< Where looking ahead does little for Hard.
};

// clang-format off
constexpr std::array rungs{
    // Each skill is its sight, nodes and noise.
    Rung{Level{2},  {  0,    1, 750}, {  8,    1, 100}, {  4,    1, 100}, {  0,    1, 100}},
    Rung{Level{4},  {  8,    1, 110}, { 53,    1, 102}, { 35,    1,  90}, {100,    1, 160}},
    Rung{Level{5},  { 18,    1,  80}, { 68,    1, 100}, { 55,    1,  90}, {100,    1, 114}},
    Rung{Level{6},  { 38,    1,  80}, { 85,    1,  96}, { 76,    1,  85}, {100,    1,  88}},
    Rung{Level{7},  { 78,    1,  85}, {100,    1,  88}, {100,    1,  70}, {100,    1,  70}},
    Rung{Level{9},  {100,   19,  18}, {100,   60,  10}, {100,  160,  10}, {100,   20,  20}},
    Rung{Level{10}, {100,  380,   6}, {100,  450,   6}, {100,  700,   6}, {100,  300,   6}},
    Rung{Level{11}, {100, 5000,   4}, {100, 5000,   4}, {100, 5000,   4}, {100, 5000,   4}},
};
// clang-format on

}  // namespace

Skill skill_of(Level level, const Variant& variant) {
  const Rung& rung = *std::ranges::find(rungs, level, &Rung::level);
  if (variant.no_move_wins) return rung.giveaway;
  if (variant.medium_plies == 1) return rung.english;
  return variant.men > 12 ? rung.wide : rung.narrow;
}

}  // namespace crownhead::engine::ladder
