// All that a Rope holds, and the moves that keep its parts in step.
#pragma once

#include <clew/rope.hpp>

#include "motion/carrier.hpp"
#include "slack/hanging.hpp"
#include "taut/tether.hpp"

namespace clew::rope::detail {

/// Scratch space for moving rock and for hanging, kept so that steps do not allocate. A copy starts empty.
struct Workspace {
  Workspace() = default;
  Workspace(const Workspace& /*other*/) {}
  Workspace& operator=(const Workspace&) = delete;

  Carrier carrier;
  Hanging hanging;
  std::array<std::vector<Edge>, 4> stages;
  TautPath trial{{}};
  bool tried = false;
};

/// The moves take no Side: they are of the end, and on() turns the rope round to make them of the base.
struct RopeState {
  /// Lays the rope along a line from its base to its end. Throws Error.
  RopeState(World world, std::span<const Bend> line, const Options& wanted);

  [[nodiscard]] Point at(Side side) const { return side == Side::Base ? tether.base() : tether.end(); }
  [[nodiscard]] const Tip& tip(Side side) const {
    return side == Side::Base ? tether.baseTip() : tether.endTip();
  }
  [[nodiscard]] int64_t length() const;

  template <class Work>
  auto on(Side side, Work work) {
    struct Turned {
      RopeState* state;
      ~Turned() {
        if (state != nullptr) state->flip();
      }
    };
    if (side == Side::Base) flip();
    const Turned turned{side == Side::Base ? this : nullptr};
    return work();
  }

  void clearTracks();
  /// Throws Error, and then changes nothing.
  void moveTo(Point to);
  void slide(Point wanted);
  void drag(Point wanted);
  bool reel(int64_t distance);
  void relax(const Drift& drift);
  void setLimit(int64_t limit);

  /// Readies a rock to be moved, where it stands.
  void lift(uint32_t rock, const std::shared_ptr<const Model>& model);
  /// Both lines must already be clear of the rock.
  void put(uint32_t rock, const Body& body, std::span<const Edge> edges);
  void removeRock(size_t rock);

  Options options;
  Tether tether;
  Slack slack;
  std::vector<Hanging::Memory> hanging;  // one, if the rope hangs
  bool reeled = false;                   // since the last relax()
  std::vector<Point> baseTrack;
  std::vector<Point> endTrack;
  Workspace workspace;

 private:
  void flip();
  void move(Point to);
  bool towFor(Point wanted);
  [[nodiscard]] int64_t tension() const;
};

}  // namespace clew::rope::detail
