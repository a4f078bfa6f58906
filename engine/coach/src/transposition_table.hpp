#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/bits.hpp"

namespace crownhead::engine {

/// What the coach's search has learnt of the boards it met, in two megabytes. Unlike Hard's table,
/// it lets a deep result answer a shallower question.
class TranspositionTable {
 public:
  struct Entry {
    Narrow hash;
    std::int16_t at_least;
    std::int16_t at_most;
    std::uint8_t depth;
    std::uint8_t from;  ///< With `to`, the best move found.
    std::uint8_t to;
  };

  /// Null if nothing is known. Good until the next store().
  const Entry* find(Narrow hash) const {
    const Entry& entry = entries_[hash % size];
    return entry.hash == hash ? &entry : nullptr;
  }

  void store(const Entry& entry) {
    Entry& slot = entries_[entry.hash % size];
    if (slot.hash != entry.hash || slot.depth <= entry.depth) slot = entry;
  }

 private:
  static constexpr std::size_t size = 1 << 17;

  std::vector<Entry> entries_ = std::vector<Entry>(size);
};

}  // namespace crownhead::engine
