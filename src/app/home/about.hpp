#pragma once

#include "ui/widgets/help_dialog.hpp"

namespace clew::app {

/// What Clew is, its keys and its credits.
std::vector<ui::HelpPage> aboutPages(const ui::Bindings& keys);

}  // namespace clew::app
