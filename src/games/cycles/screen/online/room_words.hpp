// What the screens say of a room.
#pragma once

#include "net/client/client.hpp"

namespace clew::cycles {

/// A seat's rider, by name or by colour.
std::string riderName(const net::RoomView& room, Side seat);
std::string reactionText(net::Reaction reaction);
/// What the room waits for before a match.
std::string waitingText(const net::Client& client);
/// Each rider's round trip. It is empty if there is nobody to give one for.
std::string delaysText(const net::Client& client);
/// The matches that each seat has won, such as "2:1". It is empty before the first.
std::string seriesText(const net::RoomView& room);

}  // namespace clew::cycles
