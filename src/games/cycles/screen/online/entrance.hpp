#pragma once

#include "games/common/host.hpp"

namespace clew::cycles {

/// Shows the ways to play online. With a link or a code, it goes straight to that room.
void showOnline(games::GameHost& host, std::string_view room);
/// Shows them, and lets the player correct a code that led nowhere.
void mendCode(games::GameHost& host, const std::string& code);

}  // namespace clew::cycles
