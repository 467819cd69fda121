#pragma once

#include "shell/command.hpp"

namespace clew::cycles {

shell::Command tournamentCommand();

}  // namespace clew::cycles
