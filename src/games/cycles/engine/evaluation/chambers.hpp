#pragma once

#include "games/cycles/engine/bitboards/board.hpp"

namespace clew::cycles {

/// What a bike can make of its cells.
struct FillBounds {
  /// An upper bound on the bike's path: it can leave a chamber by one door only, and must alternate the
  /// checkerboard's colours.
  int bound = 0;
  /// The same bound for a bike that must hurry to the front, and so cannot fill the chambers on its way.
  int hurried = 0;
  /// Cells in chambers that touch the front.
  int exposed = 0;
  /// Cells in the largest chamber beside the bike.
  int home = 0;
  /// The longest path in a pocket that is away from the front: ticks that can be spent waiting.
  int reserve = 0;
};

/// Finds the tree of chambers, which are the parts of a region between its cut vertices. It runs Tarjan's
/// search on a graph whose vertices are whole rooms and single necks (see kernel.hpp).
class Chambers {
 public:
  explicit Chambers(const Board& board);

  /// It consumes the rooms in `stats`.
  FillBounds assess(RegionStats& stats, Spot head);

 private:
  /// A vertex on the search's stack, with the part of its chamber found below it. Each array of two is
  /// indexed by checkerboard colour.
  struct Visit {
    uint32_t order = 0;
    uint32_t low = 0;
    /// A neck's checkerboard colour, or -1 for a room.
    int colour = -1;
    /// The links that it has yet to follow are in `links_`, from this index up.
    int firstLink = 0;
    std::array<int, 2> cells{};
    /// The longest path behind any door, and the longest behind a door that does not lead to the front.
    std::array<int, 2> beyond{};
    std::array<int, 2> calmBeyond{};
    int hurried = 0;
    bool onFront = false;
    bool frontBeyond = false;
  };

  struct Mark {
    uint32_t order = 0;
    /// The order of the first room found beside this neck.
    uint32_t room = 0;
  };

  void enterNeck(const RegionStats& stats, Spot spot);
  void enterRoom(RegionStats& stats, Spot seed);
  void leave(FillBounds& prospect);

  const Board& board_;
  std::vector<Mark> marks_;
  std::vector<Visit> stack_;
  std::vector<Spot> links_;
  int depth_ = 0;
  int linkCount_ = 0;
  /// Visit numbers keep rising from one call to the next, so marks need no clearing: those up
  /// to `stale_` are old.
  uint32_t order_ = 0;
  uint32_t stale_ = 0;
};

}  // namespace clew::cycles
