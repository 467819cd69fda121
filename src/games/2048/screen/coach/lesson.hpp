#pragma once

#include "ui/widgets/host.hpp"

namespace clew::twenty48 {

/// A few set boards to play: building a snake, its collapse, and the empty-row trap. No game is touched.
void showLesson(ui::Host& host);

}  // namespace clew::twenty48
