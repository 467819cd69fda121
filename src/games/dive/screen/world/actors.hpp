#pragma once

#include "games/dive/screen/story/stories.hpp"
#include "games/dive/screen/world/metres.hpp"
#include "ui/draw/painter.hpp"

namespace clew::dive {

// Positions in both poses are in metres.

struct DiverPose {
  ui::Vec at;
  ui::Vec velocity;
  /// Where it looks, in radians.
  float gaze = ui::kPi / 2;
  /// How far its legs have paddled, in radians.
  float stroke = 0;
  float time = 0;
  /// From 0 to 1, as the air runs out.
  float fright = 0;
  /// Stung, or out of air.
  bool dazed = false;
  bool isBuddy = false;
};

struct CrabPose {
  /// Where the raft meets the water.
  ui::Vec at;
  float time = 0;
  /// The winch's drum, in radians.
  float winch = 0;
  /// 1 when a find has just been delivered, fading to 0.
  float joy = 0;
  /// From 0 to 1, as the diver runs short of air. It then pumps faster.
  float worry = 0;
  /// The pump's handle, in radians.
  float pump = 0;
};

void drawDiver(const ui::Painter& paint, const DiverPose& pose);
/// The crab on its raft, with the pump, the winch and what has been brought up.
void drawCrab(const ui::Painter& paint, const CrabPose& pose, const std::vector<const char*>& finds);
void drawFind(const ui::Painter& paint, const Story& story, Kind kind, ui::Vec at, float tilt = 0);
void drawHook(const ui::Painter& paint, ui::Vec diver, ui::Vec tip);

}  // namespace clew::dive
