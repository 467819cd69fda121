#pragma once

#include "shell/command.hpp"

namespace clew::rope_lab {

/// `clew rope`, and the commands under it.
shell::Command command();

}  // namespace clew::rope_lab
