#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace clew::cycles {

/// A hash table of a fixed size, in which a new entry replaces whatever shares its slot. An
/// Entry starts with its key.
template <class Entry>
class Table {
 public:
  explicit Table(int bits) : entries_(size_t{1} << bits) {}

  const Entry* find(uint64_t key) const {
    const Entry& entry = entries_[placeOf(key)];
    return entry.key == key ? &entry : nullptr;
  }
  void put(const Entry& entry) { entries_[placeOf(entry.key)] = entry; }

 private:
  size_t placeOf(uint64_t key) const { return static_cast<size_t>(key >> 32) & (entries_.size() - 1); }

  std::vector<Entry> entries_;
};

}  // namespace clew::cycles
