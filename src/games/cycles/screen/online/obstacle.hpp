#pragma once

#include "games/common/host.hpp"
#include "net/client/client.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::cycles {

/// Why there is no room to show, and what the player can do.
struct Obstacle {
  std::string title;
  std::vector<std::string> paragraphs = {};
  /// Each first closes the room's screen.
  std::vector<ui::Button> buttons = {};
};

/// How a visit has gone so far.
struct VisitSoFar {
  bool quick = false;
  bool keptRounds = false;
};

/// The line has ended, or has been down for longer than a sign over the field can excuse.
bool isCutOff(const net::Connection& connection);

/// Nothing while the client is in its room.
std::optional<Obstacle> obstacleOf(games::GameHost& host, const net::Client& client, VisitSoFar visit);
void drawObstacle(const ui::Frame& frame, ui::Rect area, const Obstacle& obstacle);

}  // namespace clew::cycles
