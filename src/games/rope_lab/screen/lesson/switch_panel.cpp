#include "games/rope_lab/screen/lesson/switch_panel.hpp"

#include "ui/text/translate.hpp"

namespace clew::rope_lab {

using namespace ui;

float drawSwitches(const Frame& frame, Rect area, Switches& switches, Display& display) {
  Rect rest = area;
  const auto heading = [&](const std::string& text) {
    label(frame, text, rest.cutTop(rest.y > area.y ? 36 : 22), {theme::kButton, colors().accent});
  };
  const auto row = [&](const char* name, bool& flag, const char* meaning) {
    toggle(frame, rest.cutTop(theme::kMinTouchSize), tr(name), flag, [&flag, &display, meaning](bool on) {
      flag = on;
      display.explanation = meaning;
    });
  };
  heading(tr("The simple method"));
  for (const Switch& step : kSteps) row(step.label, switches.*step.flag, step.meaning);
  heading(tr("The cures"));
  for (const Switch& cure : kCures) {
    row(cure.label, switches.*cure.flag, cure.meaning);
    label(frame, tr(cure.effect), rest.cutTop(16), {theme::kSmall, colors().muted});
  }
  heading(tr("Show beside it"));
  row(N_("The taut path"), display.tautPath,
      N_("The taut path is the shortest line that passes every rock as the diver did."));
  row(N_("Crab Dive's rope"), display.libraryRope,
      N_("The rope library has every cure, whatever the switches say."));
  return rest.y - area.y;
}

SwitchDialog::SwitchDialog(Host& host, Switches& switches, Display& display)
    : Dialog(host, tr("Switches"), {}), switches_(switches), display_(display) {}

}  // namespace clew::rope_lab
