#pragma once

#include "games/common/host.hpp"
#include "net/protocol/code.hpp"
#include "net/protocol/messages.hpp"

namespace clew::cycles {

/// What a device remembers for online play: its player's name, its server, and the seats that it last had.
class Identity {
 public:
  explicit Identity(games::GameHost& host) : host_(host) {}

  std::string name() const;
  void setName(const std::string& name) const;

  /// Where rooms are opened. It is empty on a desktop that has not been told.
  std::string site() const;
  void chooseSite(const std::string& site) const;

  /// It has the token of this window's seat in that room, or else of another window's.
  net::Hello helloFor(const net::RoomLink& link) const;
  void keepSeat(const net::RoomLink& link, const std::string& token) const;
  void forgetSeat(const std::string& token) const;
  /// A room whose seat was not given up, and which may still be open.
  std::optional<net::RoomLink> lastRoom() const;

 private:
  games::GameHost& host_;
};

/// Asks for the player's name, and keeps it.
void askForName(games::GameHost& host);

}  // namespace clew::cycles
