#pragma once

#include "games/cycles/engine/levels.hpp"
#include "ui/widgets/host.hpp"

namespace clew::cycles {

void showStrengthDialog(ui::Host& host);

/// Asks for two levels, and gives them to `watch`.
void showWatchDialog(ui::Host& host, std::function<void(Level blue, Level red)> watch);

}  // namespace clew::cycles
