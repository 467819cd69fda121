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
  explicit Table(size_t size)
      : size_(size), values_(static_cast<Value*>(allocateTable(size * sizeof(Value)))) {}

  size_t size() const { return size_; }
  Value& operator[](size_t index) { return values_.get()[index]; }
  const Value& operator[](size_t index) const { return values_.get()[index]; }

 private:
  struct Free {
    void operator()(Value* values) const { std::free(values); }
  };

  size_t size_;
  std::unique_ptr<Value, Free> values_;
};

}  // namespace clew::twenty48
