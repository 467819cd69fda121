#pragma once

#include "shell/command.hpp"

namespace clew::cycles {

shell::Command puzzlesCommand();

}  // namespace clew::cycles
