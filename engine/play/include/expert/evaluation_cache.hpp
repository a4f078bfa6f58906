#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/bits.hpp"

namespace crownhead::engine::expert {

/// The evaluations of recent boards. A search meets many of them again, by another order of moves
/// or in its next round.
class EvaluationCache {
 public:
  /// 32 KB, which is about a processor's first-level data cache.
  static constexpr std::size_t size = 4096;

  /// What `evaluate()` gives for the board with this `hash`.
  int score(Narrow hash, const auto& evaluate) {
    Entry& entry = entries_[hash % size];
    const Narrow lock = hash >> 16;
    if (entry.lock != lock) {
      // The mask shows the compiler that the lock fits.
      entry = {lock & 0xffff'ffff'ffff, static_cast<std::int16_t>(evaluate())};
    }
    return static_cast<int>(entry.score);
  }

 private:
  struct Entry {
    std::uint64_t lock : 48;
    std::int64_t score : 16;
  };

  std::vector<Entry> entries_{size};
};

}  // namespace crownhead::engine::expert
