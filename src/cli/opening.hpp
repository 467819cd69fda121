#pragma once

#include "cli/review.hpp"
#include "games/common/host.hpp"

namespace clew::cli {

/// A file, or a link, which has no name.
games::File readGiven(const std::string& given);
/// How a message names either.
core::Message placeOfGame(const std::string& given);

/// A command that opens the window at a game, or at the home screen for "", unless one of its children is
/// named. `file` is what it may be given to open.
shell::Command opener(const std::string& route, std::string summary, std::vector<shell::Command> children,
                      const std::optional<shell::Parameter>& file, EngineData data);

}  // namespace clew::cli
