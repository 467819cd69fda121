#pragma once

#include "shell/command.hpp"

namespace clew::dive {

std::vector<shell::Command> commands();

/// Throws unless the bytes are a map that a dive can start in.
void vetCave(std::string_view bytes);

}  // namespace clew::dive
