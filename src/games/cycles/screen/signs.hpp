#pragma once

#include "games/cycles/screen/chrome/panel.hpp"
#include "games/cycles/screen/controls.hpp"
#include "games/cycles/screen/field_view.hpp"
#include "games/cycles/screen/wording.hpp"

/// What is written over the field.
namespace clew::cycles {

/// An arrow ahead of each bike, and its name behind.
void drawHeadings(const ui::Frame& frame, const Layout& layout, const Match& match);
/// What to do before a round.
std::string prompt(const ui::Frame& frame, const Match& match);
/// Before a round, or after its crash.
void drawMessage(const ui::Frame& frame, const Layout& layout, const Match& match,
                 const Controls::Setup& setup);

struct Result {
  std::string title;
  std::string headline;
  std::string detail;
  /// Three or four. The first is the one in focus.
  std::vector<ui::Button> buttons;
};

void drawResult(const ui::Frame& frame, const Layout& layout, const Result& result);

}  // namespace clew::cycles
