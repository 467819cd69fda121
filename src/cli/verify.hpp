#pragma once

#include "shell/command.hpp"

namespace clew::cli {

shell::Command verifyCommand();

}  // namespace clew::cli
