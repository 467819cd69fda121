#pragma once

#include "shell/command.hpp"

namespace clew::cycles {

shell::Command matchCommand();

}  // namespace clew::cycles
