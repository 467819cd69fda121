#pragma once

#include "app/host.hpp"

namespace clew::app {

/// The arcade's own settings, each game's, the controls, and the way to export and import.
void showSettingsDialog(AppHost& host);

}  // namespace clew::app
