#include "games/cycles/engine/evaluation/chambers.hpp"

#include <algorithm>

namespace clew::cycles {
namespace {

/// The longest path into a chamber from a cell of this colour, with what lies behind the door that it ends
/// at.
int longest(int from, const std::array<int, 2>& cells, const std::array<int, 2>& beyond) {
  const int same = at(cells, from);
  const int other = at(cells, 1 - from);
  return std::max(2 * std::min(other, same) + at(beyond, from),
                  2 * std::min(other, same + 1) - 1 + at(beyond, 1 - from));
}

void raise(int& value, int least) { value = std::max(value, least); }

}  // namespace

Chambers::Chambers(const Board& board)
    : board_(board), marks_(board.spots()), stack_(board.spots()), links_(4 * board.spots()) {}

inline void Chambers::enterNeck(const RegionStats& stats, Spot spot) {
  Mark& mark = at(marks_, spot);
  mark.order = ++order_;
  const int colour = board_.dark().has(spot) ? 1 : 0;
  at(stack_, depth_++) = {.order = order_,
                          .low = mark.room > stale_ ? mark.room : order_,
                          .colour = colour,
                          .firstLink = linkCount_,
                          .cells = {1 - colour, colour},
                          .onFront = stats.front.has(spot)};
  for (const int step : board_.steps()) {
    at(links_, linkCount_) = spot + step;
    linkCount_ +=
        static_cast<int>(stats.necks.has(spot + step)) | static_cast<int>(stats.rooms.has(spot + step));
  }
}

inline void Chambers::enterRoom(RegionStats& stats, Spot seed) {
  const Room room = board_.kernel().takeRoom(stats, board_.dark(), seed, &at(links_, linkCount_));
  ++order_;
  at(stack_, depth_++) = {.order = order_,
                          .low = order_,
                          .firstLink = linkCount_,
                          .cells = {room.cells - room.darkCells, room.darkCells},
                          .onFront = room.onFront};
  for (int i = 0; i < room.doors; ++i) {
    Mark& mark = at(marks_, at(links_, linkCount_++));
    if (mark.room <= stale_) mark.room = order_;
  }
}

inline void Chambers::leave(FillBounds& prospect) {
  const Visit& child = at(stack_, --depth_);
  Visit& parent = at(stack_, depth_ - 1);
  if (parent.colour < 0 || child.low < parent.order) {
    // The child is in the same chamber as its parent.
    parent.low = std::min(parent.low, child.low);
    for (size_t colour = 0; colour < 2; ++colour) {
      parent.cells[colour] += child.cells[colour];
      raise(parent.beyond[colour], child.beyond[colour]);
      raise(parent.calmBeyond[colour], child.calmBeyond[colour]);
    }
    raise(parent.hurried, child.hurried);
    parent.onFront |= child.onFront;
    parent.frontBeyond |= child.frontBeyond;
    return;
  }
  const int cells = child.cells[0] + child.cells[1];
  const int bound = longest(parent.colour, child.cells, child.beyond);
  raise(at(parent.beyond, parent.colour), bound);
  if (child.onFront || child.frontBeyond) {
    raise(parent.hurried, std::max(child.hurried + 1, longest(parent.colour, child.cells, child.calmBeyond)));
    parent.frontBeyond = true;
  } else {
    raise(at(parent.calmBeyond, parent.colour), bound);
    raise(prospect.reserve, bound);
  }
  if (child.onFront) prospect.exposed += cells;
  if (depth_ == 1) raise(prospect.home, cells);
}

FillBounds Chambers::assess(RegionStats& stats, Spot head) {
  if (order_ > UINT32_MAX / 2) {
    std::fill(marks_.begin(), marks_.end(), Mark{});
    order_ = 0;
  }
  stale_ = order_;
  depth_ = 0;
  FillBounds prospect;
  enterNeck(stats, head);
  while (depth_ > 1 || linkCount_ > 0) {
    Visit& top = at(stack_, depth_ - 1);
    if (linkCount_ == top.firstLink) {
      leave(prospect);
      continue;
    }
    const Spot spot = at(links_, --linkCount_);
    if (at(marks_, spot).order > stale_) {
      top.low = std::min(top.low, at(marks_, spot).order);
    } else if (stats.necks.has(spot)) {
      enterNeck(stats, spot);
    } else if (stats.rooms.has(spot)) {
      enterRoom(stats, spot);
    }
  }
  const Visit& root = stack_[0];
  prospect.bound = at(root.beyond, root.colour);
  prospect.hurried = std::max(root.hurried, at(root.calmBeyond, root.colour));
  return prospect;
}

}  // namespace clew::cycles
