#pragma once

#include <vector>

#include "shell/command.hpp"

namespace clew::cycles {

std::vector<shell::Command> commands();

/// Throws unless the bytes are a map, or a record of Light Cycles.
void vetFile(std::string_view bytes);

}  // namespace clew::cycles
