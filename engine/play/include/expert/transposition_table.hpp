#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "expert/huge_page_allocator.hpp"
#include "rules/bits.hpp"

namespace crownhead::engine::expert {

/// The transposition table: what searches have found out about the boards that they met.
/// Threads share it without a lock: an entry is one word, and a lost one costs only time.
class TranspositionTable {
 public:
  static constexpr int most_depth = 127;

  struct Entry {
    std::int64_t score : 16;
    std::uint64_t from : 7;  ///< With `to`, the best move. Both are 0 if none is known.
    std::uint64_t to : 7;
    std::uint64_t depth : 7;
    bool is_floor : 1;  ///< The true score is at least `score`. With is_ceiling, it is exact.
    bool is_ceiling : 1;
    std::uint64_t age : 3;
    std::uint64_t lock : 22;
  };

  /// `bytes` is a power of two.
  explicit TranspositionTable(std::size_t bytes) : buckets_(bytes / sizeof(Bucket)) {}

  void clear() {
    for (Bucket& bucket : buckets_) {
      for (auto& slot : bucket.slots) slot.store({}, relaxed);
    }
    age_ = 0;
  }

  /// Lets what is stored from now on push out deeper entries of earlier searches.
  void new_search() { ++age_; }

  void prefetch(Narrow key) const { __builtin_prefetch(&buckets_[place_of(key)]); }

  /// An entry of all zeros if nothing is known.
  Entry find(Narrow key) const {
    for (const auto& slot : buckets_[place_of(key)].slots) {
      if (const Entry entry = slot.load(relaxed); entry.lock == lock_of(key)) return entry;
    }
    return {};
  }

  void store(Narrow key, Entry entry) {
    entry.lock = lock_of(key) & 0x3fffff;
    entry.age = age_.load(relaxed) % ages;
    auto& slots = buckets_[place_of(key)].slots;
    auto& slot = *std::ranges::min_element(slots, {}, [&](const std::atomic<Entry>& one) {
      const Entry old = one.load(relaxed);
      if (old.lock == entry.lock) return -1;
      return static_cast<int>(old.depth) + (old.age == entry.age ? most_depth : 0);
    });
    // A shallow look at a board must not wipe out a much deeper one.
    const Entry old = slot.load(relaxed);
    if (old.lock != entry.lock || old.age != entry.age || entry.depth + 2 >= old.depth) {
      slot.store(entry, relaxed);
    }
  }

 private:
  static constexpr unsigned ages = 8;
  static constexpr auto relaxed = std::memory_order_relaxed;

  struct alignas(32) Bucket {
    std::array<std::atomic<Entry>, 4> slots;
  };
  static_assert(sizeof(Bucket) == 32);

  static std::uint32_t lock_of(Narrow key) { return static_cast<std::uint32_t>(key >> 42); }
  std::size_t place_of(Narrow key) const { return key & (buckets_.size() - 1); }

  std::vector<Bucket, HugePageAllocator<Bucket>> buckets_;
  std::atomic<unsigned> age_ = 0;
};

}  // namespace crownhead::engine::expert
