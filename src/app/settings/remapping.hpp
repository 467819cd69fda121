#pragma once

#include "app/host.hpp"

namespace clew::app {

/// A row for each control, with its key and its button. A press asks for new ones.
void drawRemapping(const ui::Frame& frame, ui::Rect& rest, AppHost& host);

}  // namespace clew::app
