#pragma once

#include "ui/widgets/host.hpp"

namespace clew::twenty48 {

/// The number of a later chapter follows it, after a hyphen.
constexpr std::string_view kLessonRoute = "/lesson";

/// Shows a tutorial of fixed boards: building a snake, its collapse, and the empty-row trap. It does not
/// affect any game.
void showLesson(ui::Host& host, std::string_view route = kLessonRoute);

}  // namespace clew::twenty48
