#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/board.hpp"

namespace crownhead::engine::hard {

/// What a search has learnt of the boards it met. A newcomer takes the place of an older entry.
template <const Variant& V>
class TranspositionTable {
 public:
  struct Entry {
    Board<V> board;  ///< Whole, so that no two boards are ever mistaken for each other.
    int at_least;
    int at_most;
    std::uint8_t depth;  ///< The bounds hold at exactly this depth.
    std::uint8_t from;   ///< With `to`, the best move found.
    std::uint8_t to;
  };

  /// Null if nothing is known. Good until the next store().
  const Entry* find(const Board<V>& board) const {
    const Entry& entry = entries_[place(board)];
    return entry.board == board && entry.depth > 0 ? &entry : nullptr;
  }

  void store(const Entry& entry) {
    if (++stores_ > entries_.size() / 2 && entries_.size() < most_entries) grow();
    entries_[place(entry.board)] = entry;
  }

 private:
  /// It starts small because most searches are over before a large table could be cleared.
  static constexpr std::size_t first_entries = 1 << 8;
  static constexpr std::size_t most_entries = 1 << 17;

  std::size_t place(const Board<V>& board) const {
    const Narrow hash =
        mix(mix(mix(static_cast<Narrow>(board.turn), board.own), board.enemy), board.kings);
    return hash & (entries_.size() - 1);
  }

  void grow() {
    std::vector<Entry> old(8 * entries_.size());
    old.swap(entries_);
    for (const Entry& entry : old) {
      if (entry.depth > 0) entries_[place(entry.board)] = entry;
    }
  }

  std::vector<Entry> entries_ = std::vector<Entry>(first_entries);
  std::size_t stores_ = 0;
};

}  // namespace crownhead::engine::hard
