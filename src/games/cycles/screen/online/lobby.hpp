#pragma once

#include "games/common/host.hpp"
#include "net/client/client.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::cycles {

/// A room before a match: its link, its seats, and the button that says Ready.
class Lobby {
 public:
  Lobby(games::GameHost& host, net::Client& client) : host_(host), client_(client) {}

  /// Offers the computer to a player who has waited long for a stranger.
  void update();
  /// Draws under the title's bar. `heard` is a reaction to show, or "".
  void draw(const ui::Frame& frame, ui::Rect area, const std::string& heard);
  /// Opens the list of reactions.
  void react();

 private:
  void drawInvitation(const ui::Frame& frame, ui::Rect area);
  void drawSeat(const ui::Frame& frame, ui::Rect row, Side seat);
  void drawChoices(const ui::Frame& frame, ui::Rect row);
  std::string stateOf(Side seat) const;
  void chooseFor(Side side);
  void seat(Side side, std::optional<Level> level);
  void chooseRiders();
  void chooseArena();

  games::GameHost& host_;
  net::Client& client_;
  std::vector<std::string> qrCode_;
  std::optional<net::Millis> aloneSince_;
  bool offered_ = false;
};

}  // namespace clew::cycles
