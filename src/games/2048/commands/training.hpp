#pragma once

#include "shell/command.hpp"

namespace clew::twenty48 {

shell::Command trainCommand();

}  // namespace clew::twenty48
