#pragma once

#include "shell/command.hpp"

namespace clew::twenty48 {

shell::Command puzzlesCommand();

}  // namespace clew::twenty48
