#pragma once

#include "ui/widgets/host.hpp"

/// The look of a desktop window of 2005: its colours, bevels and buttons.
namespace clew::cycles::window {

constexpr ui::Color kPanelTop = ui::rgb(0xcfe4fa);
constexpr ui::Color kPanelBottom = ui::rgb(0xa4c8f0);
constexpr ui::Color kInk = ui::rgb(0x10233f);
constexpr ui::Color kSelection = ui::rgb(0x2a5fbf);
constexpr float kBarHeight = ui::theme::kMinTouchSize;

/// Draws a bevel round `rect` that makes it look sunk into the panel.
void sunken(const ui::Painter& paint, ui::Rect rect, float width);

void pushButton(const ui::Frame& frame, ui::Rect rect, const ui::Button& button);

}  // namespace clew::cycles::window
