#pragma once

#include "ui/widgets/help_dialog.hpp"

namespace clew::twenty48 {

std::vector<ui::HelpPage> helpPages(const ui::Bindings& keys);

}  // namespace clew::twenty48
