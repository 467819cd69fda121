#pragma once

#include "core/settings.hpp"
#include "games/cycles/rules/steering.hpp"
#include "ui/input/swipes.hpp"
#include "ui/settings.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::cycles {

extern const core::Setting kRelativeSteering;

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

  /// The steering of the first player, and of the second.
  using Riders = std::array<Steering*, 2>;

  /// The halves of the screen where the two bikes start.
  static std::array<ui::Rect, 2> halves(const Round& round, ui::Rect screen, bool turned);

  void handle(const ui::Event& event, const Setup& setup, const Riders& riders);
  /// A finger that stays down starts afresh in the next round.
  void forgetSwipes() { swipes_.forgetDirections(); }
  void release() { swipes_.release(); }

  /// What to press, for the device in hand.
  static std::vector<ui::Hint> hints(const Setup& setup, const ui::Frame& frame);

 private:
  static void steerRelative(const ui::Event& event, const Setup& setup, const Riders& riders);

  ui::Swipes swipes_{ui::Swipes::Mode::TurnAfterTurn};
};

}  // namespace clew::cycles
