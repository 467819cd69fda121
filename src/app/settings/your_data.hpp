#pragma once

#include "app/host.hpp"

namespace clew::app {

/// The page of the settings that exports, imports and deletes everything.
void drawYourData(const ui::Frame& frame, ui::Rect& rest, AppHost& host);

}  // namespace clew::app
