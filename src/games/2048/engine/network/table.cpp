#include "games/2048/engine/network/table.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <cstdint>
#include <new>

namespace clew::twenty48 {

namespace {

void* allocateZeros(size_t bytes) {
#ifdef __wasm__
  // In WebAssembly, calloc would write to every page, and so make the browser commit memory for each.
  void* memory = std::malloc(bytes + sizeof(uint64_t));
  auto* words = static_cast<volatile uint64_t*>(memory);
  for (size_t i = 0; memory != nullptr && i <= bytes / sizeof(uint64_t); ++i) {
    if (words[i] != 0) words[i] = 0;
  }
  return memory;
#else
  return std::calloc(bytes, 1);
#endif
}

}  // namespace

void* allocateTable(size_t bytes) {
  void* memory = allocateZeros(bytes);
  if (memory == nullptr) throw std::bad_alloc();
#ifdef __linux__
  constexpr size_t kHugePage = size_t{2} << 20;
  void* aligned = memory;
  if (std::align(kHugePage, kHugePage, aligned, bytes) != nullptr) madvise(aligned, bytes, MADV_HUGEPAGE);
#endif
  return memory;
}

}  // namespace clew::twenty48
