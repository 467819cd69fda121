#pragma once

#include "games/dive/screen/story/stories.hpp"
#include "games/dive/screen/world/metres.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::dive {

/// The background colour of anything that is drawn over the water.
constexpr ui::Color kPlate = ui::rgb(0x081226);

/// The metres of hose left, and the finds that the crab has.
void drawGauges(const ui::Frame& frame, ui::Rect bar, const State& state, const Story& story);
/// Draws a ring round the diver while the air is not full. `diver` is in screen coordinates.
void drawAir(const ui::Frame& frame, ui::Vec diver, float scale, const State& state);

struct Tally {
  const char* art;
  int all;
  int home;
  int carried = 0;
};

/// A row of finds, lit for those brought home.
void drawTally(const ui::Painter& paint, ui::Rect rect, const Tally& tally);
void drawSpeech(const ui::Frame& frame, ui::Rect area, const std::string& line, bool atFoot);
/// Draws the key or button prompts, for a player who is not using touch. If one action is wanted now, only
/// its prompt shows.
void drawPrompts(const ui::Frame& frame, bool hookWanted, bool reelWanted, bool teaching);
/// The keys of each of two players.
void drawPromptsForTwo(const ui::Frame& frame);
/// Marks where the hook would fly. `at` is in screen coordinates.
void drawMark(const ui::Painter& paint, const Target& target, ui::Vec at, float scale);

}  // namespace clew::dive
