#pragma once

#include "shell/command.hpp"

namespace clew::cycles {

shell::Command botCommand();

}  // namespace clew::cycles
