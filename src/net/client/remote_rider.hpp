#pragma once

#include "games/cycles/rules/steering.hpp"
#include "net/client/client.hpp"

namespace clew::net {

/// A person in a room's seat. Presses go to `steering`, and each tick's move is sent as its time comes.
class RemoteRider {
 public:
  /// Call it after the client's update. Returns whether the bike has turned.
  bool update(Client& client);

  cycles::Steering steering;

 private:
  int epoch_ = 0;
};

}  // namespace clew::net
