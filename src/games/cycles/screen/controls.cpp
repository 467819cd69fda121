#include "games/cycles/screen/controls.hpp"

#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

const Setting kRelativeSteering{Setting::Kind::Toggle, "cycles.relative", N_("Steer by left and right"),
                                "off"};

namespace {

Side sideOfKey(const Key& key, const Controls::Setup& setup) {
  return setup.twoPlayers && key.hand == Hand::Right ? kRed : kBlue;
}

Side sideOfPoint(Vec at, const Controls::Setup& setup) {
  const auto distanceTo = [&](Side side) { return length(at - setup.areas[side].centre()); };
  return distanceTo(kRed) < distanceTo(kBlue) ? kRed : kBlue;
}

}  // namespace

std::array<Rect, 2> Controls::halves(const Round& round, Rect screen, bool turned) {
  const Cell blue = round.bikes[kBlue].trail.front();
  const Cell red = round.bikes[kRed].trail.front();
  const int along = red.x - blue.x;
  const int across = red.y - blue.y;
  // Two people hold a phone by its ends, so it is split lengthwise only when the bikes start that way.
  const bool byEnds = 2 * std::abs(along) >= std::abs(across);
  const bool sideBySide = byEnds != turned;
  // A turned field has its first column at the bottom, and its first row on the left.
  const int towardRed = byEnds ? (turned ? -along : along) : across;
  const auto half = [&](bool second) {
    return sideBySide ? screen.column(second ? 1 : 0, 2) : screen.row(second ? 1 : 0, 2);
  };
  return {half(towardRed < 0), half(towardRed >= 0)};
}

void Controls::handle(const Event& event, const Setup& setup, const Riders& riders) {
  const int quarters = setup.turned ? 1 : 0;
  if (setup.relative) {
    steerRelative(event, setup, riders);
  } else if (const auto swipe = swipes_.read(event)) {
    riders[sideOfPoint(swipe->origin, setup)]->press(core::turned(swipe->direction, quarters));
  } else if (event.kind == Event::Kind::KeyDown && event.key.direction()) {
    riders[sideOfKey(event.key, setup)]->press(core::turned(*event.key.direction(), quarters));
  }
}

void Controls::steerRelative(const Event& event, const Setup& setup, const Riders& riders) {
  if (event.pressed(Action::Left) || event.pressed(Action::Right)) {
    riders[sideOfKey(event.key, setup)]->turn(event.key.means(Action::Left) ? -1 : 1);
  } else if (event.kind == Event::Kind::PointerDown) {
    const Side side = sideOfPoint(event.at, setup);
    const Rect own = setup.areas[side];
    // The player at the top of the screen faces the other way.
    const bool mirrored = own.y < setup.areas[side == kBlue ? kRed : kBlue].y;
    riders[side]->turn((event.at.x < own.centre().x) != mirrored ? -1 : 1);
  }
}

std::vector<Hint> Controls::hints(const Setup& setup, const Frame& frame) {
  const bool touch = frame.touch();
  if (touch && setup.relative)
    return {{{"@icon-tap"},
             setup.twoPlayers ? tr("Tap left or right in your half") : tr("Tap left or right to turn")}};
  if (touch)
    return {{{"@icon-swipe"}, setup.twoPlayers ? tr("Swipe in your half to turn") : tr("Swipe to turn")}};
  const std::vector<std::string> arrows = frame.directions(Hand::Right, setup.relative);
  if (!setup.twoPlayers) return {{arrows, tr("Turn")}};
  if (frame.gamepad()) return {{arrows, tr("Gamepad 1: blue")}, {arrows, tr("Gamepad 2: red")}};
  return {{frame.directions(Hand::Left, setup.relative), tr("Blue")}, {arrows, tr("Red")}};
}

}  // namespace clew::cycles
