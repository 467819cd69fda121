#pragma once

#include <string>
#include <string_view>

#include "games/cycles/rules/setup.hpp"

namespace clew::cycles {

// A bot's command line and its output may hold private paths and keys, so a record keeps only what these
// functions return.

/// The file name of the program that a shell command runs, or of the script that it gives to an interpreter.
/// It is "bot" where that is unclear, and never the name of a level or "human".
std::string botName(std::string_view command);

/// A forfeit's reason without the bot's own words, which it holds in quotes.
std::string forfeitCause(std::string_view reason);

/// The setup with each bot's short name and each forfeit's bare cause. The game replays as before,
/// and a second call changes nothing.
Setup redacted(Setup setup);

}  // namespace clew::cycles
