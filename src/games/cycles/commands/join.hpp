#pragma once

#include <functional>

#include "play/network.hpp"
#include "shell/command.hpp"

namespace clew::cycles {

/// Makes the platform's network, which calls its argument from another thread when there is news.
using MakeNetwork = std::function<std::unique_ptr<play::Network>(std::function<void()>)>;

/// `clew cycles join`, which seats a level or a bot in a room for one match.
shell::Command joinCommand(const MakeNetwork& makeNetwork);

}  // namespace clew::cycles
