#pragma once

#include "games/dive/caves/abyss/carving.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// The square of the warren in which one chamber is dug. Its places are in centimetres from the square's
/// centre, turned and mirrored so that the diver comes in at (0, -kHalf) and heads along +y.
class Plot {
 public:
  static constexpr int32_t kHalf = 1100;
  /// A chamber's water stays this near to the centre, but for its doors.
  static constexpr int32_t kRoom = 860;
  static constexpr int32_t kDoorRadius = 165;

  struct Frame {
    Fixed2 centre;
    /// Steps of length 1 in the cave: the way in, and the way out.
    Fixed2 in;
    Fixed2 out;
    /// +1, or -1 to mirror the chamber.
    int32_t mirror;
  };

  Plot(Cave& cave, Carving& carving, core::Random& random, Frame frame)
      : cave_(cave), carving_(carving), random_(random), frame_(frame) {}

  int32_t roll(int32_t least, int32_t most) { return least + random_.below(most - least + 1); }
  /// A place within `reach` of the centre on each axis.
  Fixed2 somewhere(int32_t reach) { return {roll(-reach, reach), roll(-reach, reach)}; }
  /// A place at this distance from the centre, toward the way out.
  Fixed2 towardExit(int32_t distance) const;

  void tunnel(Fixed2 from, Fixed2 to, int32_t radius, Carving::Finish finish = Carving::Finish::Rough);
  void pool(Fixed2 centre, int32_t radius) { tunnel(centre, centre, radius); }
  void hall(Fixed2 centre, Fixed2 half);
  /// Digs the ways in and out, as far as this distance from the centre.
  void doors(int32_t distance);

  /// The thing that these return is valid until the next is added.
  Thing& add(Kind kind, Fixed2 at);
  Thing& addBox(Kind kind, Fixed2 centre, Fixed2 half);
  /// Its tips on the x axis are exactly `half.x` from its centre, so that things can sit on them.
  void addIsland(Fixed2 centre, Fixed2 half);
  /// Shuts the way out, and returns the gate's index.
  int32_t addGate();
  /// Sets a thing's dx and dy.
  void aim(Thing& thing, Fixed2 units) const;

 private:
  Fixed2 across() const { return core::scaled({frame_.in.y, -frame_.in.x}, frame_.mirror, 1); }
  Fixed2 turned(Fixed2 way) const {
    return core::scaled(across(), way.x, 1) + core::scaled(frame_.in, way.y, 1);
  }
  Fixed2 placed(Fixed2 place) const { return frame_.centre + turned(place); }

  Cave& cave_;
  Carving& carving_;
  core::Random& random_;
  Frame frame_;
};

}  // namespace clew::dive
