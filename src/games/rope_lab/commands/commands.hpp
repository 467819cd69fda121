#pragma once

#include "shell/command.hpp"

namespace clew::rope_lab {

std::vector<shell::Command> commands();

}  // namespace clew::rope_lab
