#pragma once

#include "ui/painter.hpp"

/// The arcade's one palette and type scale.
namespace clew::ui::theme {

constexpr Color kNight = rgb(0x14152e);
constexpr Color kPanel = rgb(0x202246);
constexpr Color kRaised = rgb(0x31346a);
constexpr Color kLine = rgb(0x474b8c);
constexpr Color kText = rgb(0xf5f3ff);
constexpr Color kMuted = rgb(0xb4b7e0);
/// The colour of the thread.
constexpr Color kAccent = rgb(0xffc24b);
constexpr Color kOnAccent = rgb(0x2b1d00);

constexpr Font kDisplay{40, true};
constexpr Font kTitle{24, true};
constexpr Font kHeading{18, true};
constexpr Font kButton{16, true};
constexpr Font kBody{16, false};
constexpr Font kSmall{14, false};
constexpr Font kCaption{12, true};

/// The least size of anything that a finger presses.
constexpr float kTarget = 44;
constexpr float kRadius = 12;

}  // namespace clew::ui::theme
