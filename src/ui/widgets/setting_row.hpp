#pragma once

#include "ui/widgets/widgets.hpp"

namespace clew::ui {

/// The widget that suits a setting, cut from the top of `rest`.
void settingRow(
    const Frame& frame, Rect& rest, Settings& settings, const Setting& setting,
    const std::function<void()>& onChange = [] {});

}  // namespace clew::ui
