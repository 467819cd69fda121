// A tree of boxes that move, which finds those that meet another box.
#pragma once

#include <bit>
#include <span>
#include <vector>

#include "geometry/geometry.hpp"

namespace clew::rope::detail {

/// A change only refits the boxes above it. The tree is sorted afresh after enough changes to pay for that,
/// so each costs a logarithm on average.
class BoxTree {
 public:
  /// Items are numbered from 0 with no gaps. kNoBox takes one out of every answer.
  void set(uint32_t item, Box box);

  /// Visits each item that meets the box once, in no fixed order, until the visitor returns true.
  template <class Visit>
  bool any(Box box, Visit visit) const {
    for (size_t node = 1; node < boxes_.size();) {
      if (boxes_[node].meets(box)) {
        if (node < leaves()) {
          node *= 2;
          continue;
        }
        if (visit(items_[node - leaves()])) return true;
      }
      // On to the next sibling of this node, or of the nearest ancestor that has one.
      node = (node + 1) >> std::countr_zero(node + 1);
      if (node == 1) break;
    }
    return false;
  }

 private:
  struct Entry {
    Box box;
    uint32_t item;
  };

  [[nodiscard]] size_t leaves() const { return boxes_.size() / 2; }
  void rebuild();
  static void partition(std::span<Entry> entries, size_t room);

  std::vector<Box> boxes_;        // a heap: node n is the parent of 2n and 2n + 1
  std::vector<uint32_t> items_;   // by leaf
  std::vector<uint32_t> leafOf_;  // by item
  size_t wear_ = 0;
  std::vector<Entry> entries_;  // scratch space
};

}  // namespace clew::rope::detail
