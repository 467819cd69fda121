#pragma once

#include <array>

#include "core/error.hpp"
#include "games/rope_lab/rules/simple_rope.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::rope_lab {

struct Switch {
  bool Switches::* flag;
  const char* label;
  const char* meaning;
  /// A cure's effect in a few words, which stand under its switch.
  const char* effect = nullptr;
};

inline constexpr std::array<Switch, 4> kSteps{{
    {&Switches::payOut, N_("Pay out"),
     N_("When the diver is a link away from the last point, a new one is laid.")},
    {&Switches::straighten, N_("Straighten"),
     N_("Each point creeps toward the line between its neighbours.")},
    {&Switches::veto, N_("Veto"),
     N_("A move that would leave a link in rock is skipped, so the rope wraps.")},
    {&Switches::collect, N_("Collect"), N_("Points that crowd together are dropped.")},
}};

inline constexpr std::array<Switch, 4> kCures{{
    {&Switches::guardEnd, N_("Guard the end"),
     N_("The link to the diver obeys the veto too, and lays a point instead of cutting a corner."),
     N_("The last link cuts no corner.")},
    {&Switches::sweep, N_("Test the sweep"),
     N_("All the water that a link sweeps must be free, so the rope cannot hop a pebble."),
     N_("The rope hops no pebble.")},
    {&Switches::windTaut, N_("Wind the taut path"),
     N_("The winch follows the shortest path, and drops no point that holds the rope off rock."),
     N_("The winch pulls round corners.")},
    {&Switches::bodyRoute, N_("Route the body"),
     N_("The diver is wider than the rope, so it is wound along a shortest path of its own."),
     N_("The diver steers clear of corners.")},
}};

/// What the panel sets besides the rope's own switches.
struct Display {
  bool tautPath = false;
  bool libraryRope = false;
  /// The description of the switch that was touched last.
  const char* explanation = nullptr;
};

/// Draws from the top of `area` down, and returns the height used.
float drawSwitches(const ui::Frame& frame, ui::Rect area, Switches& switches, Display& display);

/// The switches in a dialog, for a screen with no room for them beside the water.
class SwitchDialog final : public ui::Dialog {
 public:
  SwitchDialog(ui::Host& host, Switches& switches, Display& display);

 private:
  float drawContent(const ui::Frame& frame, ui::Rect area) override {
    return drawSwitches(frame, area, switches_, display_);
  }

  Switches& switches_;
  Display& display_;
};

}  // namespace clew::rope_lab
