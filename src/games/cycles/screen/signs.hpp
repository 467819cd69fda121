#pragma once

#include "games/cycles/play/lineup.hpp"
#include "games/cycles/screen/chrome/panel.hpp"
#include "games/cycles/screen/field_view.hpp"
#include "games/cycles/screen/wording.hpp"

/// What is written over the field.
namespace clew::cycles {

/// An arrow ahead of each bike, and its name behind.
void drawHeadings(const ui::Frame& frame, const Layout& layout, const Lineup& lineup, const Round& round,
                  float fraction);
/// Words before a round, where they hide no bike.
void drawPrompt(const ui::Frame& frame, const Layout& layout, const Round& round, const std::string& words,
                const std::vector<ui::Hint>& controls = {});
/// Who won a round that is over, and who hit what.
void drawRoundResult(const ui::Frame& frame, const Layout& layout, const Lineup& lineup, const Round& round);

struct Result {
  std::string title;
  std::string headline;
  std::string detail;
  /// Three or four. The first is the one in focus.
  std::vector<ui::Button> buttons;
};

void drawResult(const ui::Frame& frame, const Layout& layout, const Result& result);

}  // namespace clew::cycles
