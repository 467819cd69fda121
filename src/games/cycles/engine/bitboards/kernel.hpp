#pragma once

#include <string_view>
#include <vector>

#include "games/cycles/engine/bitboards/bits.hpp"
#include "games/cycles/engine/evaluation/network.hpp"

namespace clew::cycles {

/// The Voronoi split of the field: each cell goes to the bike that can reach it first.
struct Split {
  /// The steps until the bikes' areas meet, or 0 when the field is cut, which means that they never can.
  int contact = 0;
  /// The steps until they meet at the far end of the front.
  int lastContact = 0;
  /// The separate stretches of the front, less those that are closed rings.
  int fronts = 0;
  /// The steps until both fills have ended.
  int steps = 0;
  /// Cells that both reach at once.
  int tied = 0;
  std::array<Bits, 2> own;
  /// Each side's cells within 2 steps, and within 5.
  std::array<int, 2> close{};
  std::array<int, 2> near{};
  /// The cells that each side would lose by starting two steps late, and four.
  std::array<int, 2> atStake{};
  std::array<int, 2> atRisk{};
  /// The steps to each side's furthest cell.
  std::array<int, 2> depth{};
};

/// The make-up of one side's cells.
struct RegionStats {
  int cells = 0;
  /// Pairs of neighbours.
  int edges = 0;
  /// Walls that the cells surround, less any pieces beyond the first that the cells fall into.
  int islands = 0;
  int deadEnds = 0;
  int neckCells = 0;
  int frontCells = 0;
  /// The necks: the bike's cell, and each cell whose free neighbours are not connected immediately round it.
  /// Only these can cut a region in two.
  Bits necks;
  /// The cells that are not necks.
  Bits rooms;
  /// The front: cells next to a free cell that is not this side's.
  Bits front;
};

/// A connected piece of `RegionStats::rooms`.
struct Room {
  int cells = 0;
  int darkCells = 0;
  bool onFront = false;
  /// How many necks touch the room.
  int doors = 0;
};

/// The operations on whole bitboards, compiled for one Shape and one instruction set. Every
/// kernel gives the same results.
struct Kernel {
  void (*split)(const Bits& free, Spot first, Spot second, Split& out);
  /// Finds the cells that a bike at `head` can reach, and returns a hash of them.
  uint64_t (*reach)(const Bits& free, Spot head, Bits& out);
  /// With `trim`, dead ends are counted but left out of the necks and rooms.
  void (*measure)(const Bits& free, const Bits& own, Spot head, bool trim, RegionStats& out);
  /// Removes the room that holds `seed` from the stats, and lists its doors.
  Room (*takeRoom)(RegionStats& stats, const Bits& dark, Spot seed, Spot* doors);
};

struct InstructionSet {
  std::string_view name;
  /// One for each of kShapes.
  std::array<Kernel, kShapes.size()> kernels;
  float (*judge)(const Network& network, const Inputs& inputs);
};

/// The instruction sets that this processor supports, from the plainest to the fastest.
const std::vector<const InstructionSet*>& instructionSets();

// Each is in a file of its own, which the build compiles with that set's flags.
extern const InstructionSet kPortable;
extern const InstructionSet kVector128;
extern const InstructionSet kAvx2;
extern const InstructionSet kAvx512;

}  // namespace clew::cycles
