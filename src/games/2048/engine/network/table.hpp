#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace clew::twenty48 {

/// Allocates zeroed memory, in huge pages where the system has them. Release it with `free`.
/// Throws bad_alloc.
void* allocateTable(size_t bytes);

/// A large array of plain values, zero at first, that is read at random.
template <class Value>
class Table {
 public:
  explicit Table(size_t size) : size_(size), memory_(allocateTable(size * sizeof(Value) + alignof(Value))) {
    void* first = memory_.get();
    size_t room = size * sizeof(Value) + alignof(Value);
    values_ = static_cast<Value*>(std::align(alignof(Value), size * sizeof(Value), first, room));
  }

  size_t size() const { return size_; }
  Value& operator[](size_t index) { return values_[index]; }
  const Value& operator[](size_t index) const { return values_[index]; }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  size_t size_;
  std::unique_ptr<void, Free> memory_;
  Value* values_;
};

}  // namespace clew::twenty48
