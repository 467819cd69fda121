#pragma once

#include "net/protocol/messages.hpp"

namespace clew::net {

/// Tells one connection from every other. 0 is none.
using PeerId = uint64_t;

/// All that rooms do to the world. No call comes back into them before it returns.
class Environment {
 public:
  virtual ~Environment() = default;

  virtual void send(PeerId peer, const std::string& text) = 0;
  /// Tells the peer why, and closes its connection. Rooms::disconnect follows.
  virtual void drop(PeerId peer, Cause cause) = 0;
  /// Codes and tokens are made of it, so it must not be guessable.
  virtual uint64_t random() = 0;
};

}  // namespace clew::net
