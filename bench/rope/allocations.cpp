#include "allocations.hpp"

#include <cstdlib>
#include <new>

namespace {
size_t count = 0;
}

size_t clew::rope_lab::allocations() { return count; }

void* operator new(size_t size) {
  ++count;
  if (void* memory = std::malloc(size == 0 ? 1 : size)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }
