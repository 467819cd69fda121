#pragma once

#include "ui/input/bindings.hpp"

namespace clew::games {

constexpr ui::Action kHook = ui::customAction(0);
constexpr ui::Action kReel = ui::customAction(1);
constexpr ui::Action kHint = ui::customAction(2);
constexpr ui::Action kAutoplay = ui::customAction(3);

/// Everything that a player can give another key or button. One list serves every game, so that no two
/// controls share a key.
std::span<const ui::Control> controls();

}  // namespace clew::games
