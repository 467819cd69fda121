#pragma once

#include <optional>
#include <string_view>

namespace clew::games {

/// The routes that are no game's id.
constexpr const char* kDailyRoute = "daily";
constexpr const char* kReplaysRoute = "replays";
constexpr const char* kOnlineRoute = "online";
/// A room's code follows it.
constexpr std::string_view kRoomRoute = "room=";

/// A place within a game. A puzzle's name follows it, or nothing for the one that suits the player.
constexpr std::string_view kPuzzlePlace = "/puzzle-";

/// An address's fragment, such as "dive/chart".
struct Route {
  explicit Route(std::string_view fragment)
      : base(fragment.substr(0, fragment.find('/'))), place(fragment.substr(base.size())) {}

  /// A game's id, or one of the routes above.
  std::string_view base;
  /// It is empty, or starts with its slash.
  std::string_view place;
};

/// Whether the text has a link to a room, alone or among other words.
bool holdsRoomLink(std::string_view text);

/// The place that a link such as `clew:#daily` leads to, alone or among other words. Nothing if the text
/// holds a link to a game, which comes first.
std::optional<std::string_view> routeIn(std::string_view text);

}  // namespace clew::games
