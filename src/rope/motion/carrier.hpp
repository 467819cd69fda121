// Carries the taut path and the slack rope through one shift of a rock.
#pragma once

#include "motion/shift.hpp"
#include "slack/slack.hpp"
#include "taut/pegs.hpp"
#include "terrain/rocks.hpp"

namespace clew::rope::detail {

/// A stretch of rope that keeps going one way across a shift has every corner above it or below it, and the
/// shift cannot change which. So the new stretch is the shortest line with the same corners above and below,
/// however fast or thin the rock. If that line enters rock, the rope has been crushed.
///
/// Both calls find the rock before the shift, and leave it after.
class Carrier {
 public:
  /// Returns false if the hose is crushed.
  bool carry(Rocks& rocks, const Shift& shift, TautPath& hose);
  /// Returns false if the slack rope could not get out of the way, and must be laid afresh.
  bool carry(Rocks& rocks, const Shift& shift, Slack& slack);

 private:
  /// Links in a row that the rock comes near, and where their replacement is. Its first and last points
  /// are out of the rock's way, and stay.
  struct Run {
    size_t first;
    size_t last;
    size_t start = 0;
    size_t count = 0;
    bool changed = false;
    bool touched = false;
  };

  enum class Outcome : uint8_t { Same, Changed, Crushed };

  Outcome restretch(const Terrain& before, const Shift& shift, std::span<const Bend> old, Point from,
                    Point to);
  bool addPegs(const Shift& shift, const Edge& corner, Point a, Point b);
  [[nodiscard]] bool keepsSides(const Shift& shift, Point from, std::span<const Bend> bends, Point to) const;
  [[nodiscard]] bool scissored(const Shift& shift) const;

  void addToRuns(const Shift& shift, std::span<const Point> points, size_t link);
  bool replan(const Terrain& before, const Shift& shift, std::span<const TautPath::Node> bends, Run& run);
  bool replan(const Terrain& before, const Shift& shift, std::span<const Slack::Node> nodes, Run& run);
  const Run* tryRuns(Rocks& rocks, const Shift& shift, Slack& slack);

  // Scratch space, kept so that steps do not allocate.
  std::vector<Peg> pegs_;
  std::vector<Bend> old_;
  std::vector<Bend> line_;
  std::vector<Run> runs_;
  std::vector<Slack::Node> nodes_;
};

}  // namespace clew::rope::detail
