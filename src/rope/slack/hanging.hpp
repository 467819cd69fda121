// Makes the drawn rope hang at its whole length, as a chain of weights.
#pragma once

#include "slack/slack.hpp"

namespace clew::rope::detail {

/// Some of the slack rope's nodes are beads. Between two beads the rope is tight, round whatever corners are
/// there, and so it runs over a corner freely. This only decides where the beads want to go: Slack moves
/// them.
class Hanging {
 public:
  static constexpr int64_t kMostLinks = 64;
  static constexpr int64_t kWholeTrim = 1 << 16;
  static constexpr int64_t kMostTrim = kWholeTrim / 8;
  /// A longer limit is no length to draw.
  static constexpr int64_t kMostLength = int64_t{4} * kMaxCoordinate;

  /// What lasts from one step to the next.
  struct Memory {
    /// By bead, in fine units a step.
    std::array<Vec, kMostLinks> velocities = {};
    /// How much the links are shortened to make up for their stretch, in parts of kWholeTrim.
    int64_t trim = 0;
  };

  /// `length` is in whole units, and no less than the hose's.
  void step(const Terrain& terrain, const TautPath& hose, Slack& slack, int64_t length, int32_t link,
            const Drift& drift, Memory& memory);

 private:
  /// Rock that a bead may rest on: it keeps dot(moved, normal) / kUnit at -gap or more.
  struct Floor {
    Vec normal;
    int64_t gap = INT64_MAX;
  };

  /// A bead, or an end, and the link from it to the next. Lengths are in the solver's own units.
  struct Bead {
    size_t node = 0;
    Vec moved;
    Vec velocity;  // in a substep
    Vec gravity;
    std::array<Floor, 2> floors;
    bool resting = false;

    Vec span;  // to the next bead, as the step began
    int64_t length = 0;
    bool wrapped = false;
    Vec out;   // if wrapped, toward the link's first corner
    Vec back;  // and from the next bead toward its last
  };

  void restring(const Terrain& terrain, Slack& slack, int64_t links, Memory& memory);
  void gather(const Terrain& terrain, const Slack& slack, int64_t rest);
  void findFloors(const Terrain& terrain, Bead& bead, const Slack::Node& node, int64_t reach) const;
  void solve(int64_t rest, int64_t substeps);
  void holdLink(size_t index, int64_t least, int64_t most);
  void unkink(size_t index, int64_t rest);
  void shift(size_t index, Vec by);
  [[nodiscard]] int64_t toSolver(int64_t fine) const;
  [[nodiscard]] Vec toSolver(Vec fine) const { return {toSolver(fine.x), toSolver(fine.y)}; }
  [[nodiscard]] Vec toFine(Vec v) const;

  // Scratch space.
  int bits_ = 0;  // a fine unit is 2^bits_ of the solver's
  std::vector<Bead> beads_;
  std::vector<Vec> steps_;
  std::vector<Slack::Node> line_;
};

}  // namespace clew::rope::detail
