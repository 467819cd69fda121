// The dialogs that every game shares.
#pragma once

#include "app/window/navigator.hpp"

namespace clew::app {

void showPauseMenu(AppHost& host, const Navigator& navigator);
/// The help of a game, or with none the pages about Clew.
void showHelpPages(AppHost& host, const games::Entry* game, size_t page);
void showFileMenu(AppHost& host, std::string title, std::string about, ui::Device device);

}  // namespace clew::app
