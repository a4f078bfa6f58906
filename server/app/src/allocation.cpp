// mimalloc's own operator new aborts when memory runs out, and calls no new-handler. These throw,
// so that only the task that asked is lost. Its operator delete serves as it is.

#include <mimalloc.h>

#include <cstddef>
#include <new>

namespace {

void* or_throw(void* block) {
  if (block == nullptr) throw std::bad_alloc{};
  return block;
}

}  // namespace

void* operator new(std::size_t size) {
  return or_throw(mi_malloc(size));
}

void* operator new[](std::size_t size) {
  return operator new(size);
}

void* operator new(std::size_t size, std::align_val_t alignment) {
  return or_throw(mi_malloc_aligned(size, static_cast<std::size_t>(alignment)));
}

void* operator new[](std::size_t size, std::align_val_t alignment) {
  return operator new(size, alignment);
}
