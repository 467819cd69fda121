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
/// The same in the place of the statistics, for a field that has walls to see.
void drawPromptBelow(const ui::Frame& frame, const Layout& layout, const std::string& words,
                     const std::vector<ui::Hint>& controls);
/// Where a round sign hides no bike.
ui::Vec placeClearOfBikes(const Layout& layout, const Round& round);
/// Who won a round that is over, and who hit what.
void drawRoundResult(const ui::Frame& frame, const Layout& layout, const Lineup& lineup, const Round& round);

struct Result {
  std::string title;
  std::string headline;
  std::string detail;
  /// Three to five. The first is the one in focus.
  std::vector<ui::Button> buttons;
};

void drawResult(const ui::Frame& frame, const Layout& layout, const Result& result);

}  // namespace clew::cycles
