#pragma once

#include "ui/help_dialog.hpp"

namespace clew::twenty48 {

std::vector<ui::HelpPage> helpPages();

}  // namespace clew::twenty48
