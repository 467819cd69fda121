#pragma once

#include "ui/widgets/host.hpp"

namespace clew::twenty48 {

constexpr const char* kLessonRoute = "/lesson";

/// Shows a tutorial of fixed boards: building a snake, its collapse, and the empty-row trap. It does not
/// affect any game.
void showLesson(ui::Host& host);

}  // namespace clew::twenty48
