#pragma once

#include "app/replays/playback.hpp"

namespace clew::app {

/// A replay's bar to drag, with its caption and, once there is one, its review's curves and moments.
void drawTimeline(const ui::Frame& frame, ui::Rect rect, Playback& playback, const play::Review* review,
                  const std::function<void()>& onUse);

}  // namespace clew::app
