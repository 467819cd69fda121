#include "geometry/box_tree.hpp"

namespace clew::rope::detail {

void BoxTree::set(uint32_t item, Box box) {
  if (item == items_.size()) {
    if (item == leaves()) rebuild();
    items_.push_back(item);
    leafOf_.push_back(item);
  }
  size_t node = leaves() + leafOf_[item];
  // A box that has moved a little still sits well among its neighbours.
  wear_ += boxes_[node].meets(box) ? 1U : 64U;
  boxes_[node] = box;
  for (node /= 2; node > 0; node /= 2) boxes_[node] = boxes_[2 * node].with(boxes_[2 * node + 1]);
  if (wear_ > 16 * items_.size() + 1024) rebuild();
}

void BoxTree::rebuild() {
  entries_.clear();
  for (size_t leaf = 0; leaf < items_.size(); ++leaf) {
    entries_.push_back({boxes_[leaves() + leaf], items_[leaf]});
  }
  boxes_.assign(2 * std::bit_ceil(items_.size() + 1), kNoBox);
  partition(entries_, leaves());
  for (uint32_t leaf = 0; leaf < entries_.size(); ++leaf) {
    boxes_[leaves() + leaf] = entries_[leaf].box;
    items_[leaf] = entries_[leaf].item;
    leafOf_[items_[leaf]] = leaf;
  }
  for (size_t node = leaves() - 1; node > 0; --node)
    boxes_[node] = boxes_[2 * node].with(boxes_[2 * node + 1]);
  wear_ = 0;
}

/// Splits the entries across their longer side, to fill the left half of a subtree with `room` leaves.
void BoxTree::partition(std::span<Entry> entries, size_t room) {
  if (entries.size() < 3) return;
  const size_t left = std::min(room / 2, entries.size());
  Box all = kNoBox;
  for (const Entry& entry : entries) all = all.with(entry.box);
  const Vec size = between(all.low, all.high);
  const auto place = [&](const Entry& entry) { return size.x > size.y ? entry.box.low.x : entry.box.low.y; };
  std::nth_element(entries.begin(), entries.begin() + static_cast<ptrdiff_t>(left), entries.end(),
                   [&](const Entry& a, const Entry& b) { return place(a) < place(b); });
  partition(entries.first(left), room / 2);
  partition(entries.subspan(left), room / 2);
}

}  // namespace clew::rope::detail
