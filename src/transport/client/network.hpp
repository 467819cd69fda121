#pragma once

#include <functional>

#include "play/network.hpp"

namespace clew::transport {

/// WebSockets over TCP or TLS, on a thread of their own. That thread calls `onNews` when a socket has
/// something to take, or has changed its state. The network must outlive its sockets.
std::unique_ptr<play::Network> makeNetwork(std::function<void()> onNews);

}  // namespace clew::transport
