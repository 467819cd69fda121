#include "games/2048/engine/table.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <new>

namespace clew::twenty48 {

void* allocateTable(size_t bytes) {
  void* memory = std::calloc(bytes, 1);
  if (memory == nullptr) throw std::bad_alloc();
#ifdef __linux__
  constexpr size_t kHugePage = size_t{2} << 20;
  void* aligned = memory;
  if (std::align(kHugePage, kHugePage, aligned, bytes) != nullptr) madvise(aligned, bytes, MADV_HUGEPAGE);
#endif
  return memory;
}

}  // namespace clew::twenty48
