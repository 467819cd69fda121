#pragma once

#include <array>

#include "core/error.hpp"
#include "ui/widgets/help_dialog.hpp"

namespace clew::cycles {

/// Their names, which the Help menu lists.
inline constexpr std::array kHelpPages{N_("Rules"), N_("Tips"), N_("Levels"), N_("History")};

std::vector<ui::HelpPage> helpPages(const ui::Bindings& keys);

}  // namespace clew::cycles
