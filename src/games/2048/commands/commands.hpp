#pragma once

#include <vector>

#include "shell/command.hpp"

namespace clew::twenty48 {

std::vector<shell::Command> commands();

}  // namespace clew::twenty48
