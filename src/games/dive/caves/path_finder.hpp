#pragma once

#include "games/dive/caves/sight.hpp"
#include "games/dive/rules/state.hpp"

namespace clew::dive {

/// Places to swim to, one after another.
using Route = std::vector<Fixed2>;

/// Finds the shortest paths through a cave from one place, for a body of a given radius. They bend only
/// beside corners of rock, so those are the only nodes.
class PathFinder {
 public:
  /// The diver's radius, with the margin that the rope keeps round it.
  static constexpr int32_t kDiver = kDiverRadius + centimetres(1);
  /// A radius so small that it passes through any gap.
  static constexpr int32_t kThread = centimetres(1);

  struct Body {
    int32_t radius = kDiver;
    /// A way that passes a clam counts as this much longer.
    int32_t clamToll = 0;
  };

  /// Among very many corners, a quick search tries only short legs, so its cost grows no faster than the
  /// cave. Its route may then be a little longer than the shortest, and it may miss one.
  enum class Search : uint8_t { Full, Quick };

  /// Searches the state's world as it is now, but for sluices and mills, which let a diver by in time. The
  /// state must outlive the PathFinder.
  PathFinder(const State& state, Fixed2 from, Body body, Search kind = Search::Full);

  /// The shortest route to any of these places. It starts with `from`.
  std::optional<Route> routeTo(const std::vector<Fixed2>& places) const;

  /// The most hose that is out at any point while following a route from the base.
  int32_t hoseFor(const Route& route) const;

  bool hasRoom(Fixed2 at) const;
  /// The places from which a hook thrown no further than `range` takes what lies at `find`.
  std::vector<Fixed2> hookPositions(Fixed2 find, int32_t range) const;

 private:
  struct Node {
    Fixed2 at;
    /// The directions of the rock's outline before and after it. Zero for the start.
    Fixed2 in = {};
    Fixed2 out = {};
    int64_t cost = INT64_MAX;
    size_t previous = 0;
  };

  void addCorners(const rope::Polygon& rock);
  void addNode(Fixed2 corner, Fixed2 in, Fixed2 out, int32_t side);
  void search();

  bool fits(Fixed2 from, Fixed2 to) const;
  int64_t costOf(Fixed2 from, Fixed2 to) const;

  const State& state_;
  rope::World world_;
  Body body_;
  std::vector<Node> nodes_;
  Sight nodesInSight_;
};

}  // namespace clew::dive
