#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace crownhead::engine::expert {

/// Asks Linux for huge pages for a block that fills several. A large table that is read at random
/// otherwise waits as long for its addresses to be translated as for its entries.
template <class T>
struct HugePageAllocator {
  using value_type = T;

  T* allocate(std::size_t count) {
    void* block = ::operator new(count * sizeof(T), alignment(count));
    // Only advice: the block serves all the same if it is refused.
    if (is_huge(count)) madvise(block, count * sizeof(T), MADV_HUGEPAGE);
    return static_cast<T*>(block);
  }

  void deallocate(T* block, std::size_t count) { ::operator delete(block, alignment(count)); }

  bool operator==(const HugePageAllocator&) const = default;

 private:
  static constexpr std::size_t huge_page = std::size_t{2} << 20;

  static bool is_huge(std::size_t count) { return count * sizeof(T) >= 4 * huge_page; }

  static std::align_val_t alignment(std::size_t count) {
    return std::align_val_t{is_huge(count) ? huge_page : alignof(T)};
  }
};

}  // namespace crownhead::engine::expert
