#pragma once

#include "games/cycles/rules/round.hpp"
#include "games/cycles/rules/steering.hpp"
#include "ui/settings.hpp"
#include "ui/swipes.hpp"
#include "ui/widgets.hpp"

namespace clew::cycles {

extern const ui::Setting kRelativeSteering;

/// Turns keys, swipes and taps into the steering of one bike or two.
class Controls {
 public:
  struct Setup {
    bool twoPlayers = false;
    bool relative = false;
    /// The field is drawn a quarter turn round. Directions follow the screen.
    bool turned = false;
    /// Where each side's player may touch.
    std::array<ui::Rect, 2> areas;
  };

  /// The halves of the screen where the two bikes start.
  static std::array<ui::Rect, 2> halves(const Round& round, ui::Rect screen, bool turned);

  void reset(const Round& round);
  void handle(const ui::Event& event, const Setup& setup);
  void release() { swipes_.release(); }

  Steering& of(Side side) { return steering_[side]; }
  const Steering& of(Side side) const { return steering_[side]; }

  /// What to press, for the device in hand.
  static std::vector<ui::Hint> hints(const Setup& setup, const ui::Frame& frame);

 private:
  void steerRelative(const ui::Event& event, const Setup& setup);

  std::array<Steering, 2> steering_{Steering(), Steering()};
  ui::Swipes swipes_{ui::Swipes::Mode::TurnAfterTurn};
};

}  // namespace clew::cycles
