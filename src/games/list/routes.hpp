#pragma once

#include <optional>
#include <string_view>

namespace clew::games {

/// The routes that are no game's id.
constexpr const char* kDailyRoute = "daily";
constexpr const char* kReplaysRoute = "replays";

/// The place that a link such as `clew:#daily` leads to, alone or among other words. Nothing if the text
/// holds a link to a game, which comes first.
std::optional<std::string_view> routeIn(std::string_view text);

}  // namespace clew::games
