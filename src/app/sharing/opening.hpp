// Where a file, a pasted text or an address leads.
#pragma once

#include "app/window/navigator.hpp"

namespace clew::app {

/// Opens a file, or with no name a pasted text, wherever it belongs, or says why not. Everything must be
/// loaded.
void openFile(AppHost& host, Navigator& navigator, games::File file);

/// Goes where an address's fragment points: to a game, a link, "daily" or "replays", or a place within one.
void followAddress(AppHost& host, Navigator& navigator, std::string_view fragment);

}  // namespace clew::app
