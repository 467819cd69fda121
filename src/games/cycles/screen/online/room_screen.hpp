#pragma once

#include "games/common/host.hpp"
#include "net/protocol/code.hpp"

namespace clew::cycles {

/// Where a player wants to go. With no code it is a new room, or a stranger's.
struct Visit {
  net::RoomLink link;
  bool quick = false;
};

/// Shows the room over everything, until the player leaves it.
void enterRoom(games::GameHost& host, const Visit& visit);

}  // namespace clew::cycles
