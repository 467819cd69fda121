#pragma once

#include <memory>
#include <string_view>

#include "games/2048/engine/network/networks.hpp"

namespace clew::twenty48 {

/// The bytes of assets/2048/network.gz, which the build puts in the program.
std::string_view builtInData();

/// The first call unpacks them. It is safe to call from any thread.
std::shared_ptr<const Networks> builtInNetworks();

}  // namespace clew::twenty48
