#pragma once

#include "ui/widgets/help_dialog.hpp"

namespace clew::dive {

std::vector<ui::HelpPage> helpPages(const ui::Bindings& keys);

}  // namespace clew::dive
