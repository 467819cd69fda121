#pragma once

#include "platform/desktop/online/online.hpp"
#include "shell/command.hpp"

namespace clew::cli {

shell::Command serveCommand();

/// The sockets and the server that the window uses.
desktop::Transports transports();

}  // namespace clew::cli
