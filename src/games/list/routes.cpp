#include "games/list/routes.hpp"

#include "core/text.hpp"
#include "games/list/games.hpp"
#include "record/link.hpp"

namespace clew::games {
namespace {

/// A sentence may go on after it.
std::string_view fragmentOf(std::string_view word) {
  const size_t mark = word.find('#');
  if (mark == std::string_view::npos) return {};
  const std::string_view address = word.substr(0, mark);
  if (!address.ends_with("clew:") && address.find("://") == std::string_view::npos) return {};
  const std::string_view rest = word.substr(mark + 1);
  return rest.substr(0, rest.find_first_of(".,;:!?)>\"'"));
}

}  // namespace

bool holdsRoomLink(std::string_view text) {
  return text.substr(0, text.find('{')).find('#' + std::string(kRoomRoute)) != std::string_view::npos;
}

std::optional<std::string_view> routeIn(std::string_view text) {
  if (record::holdsLink(text)) return std::nullopt;
  for (const std::string_view line : core::lines(text)) {
    for (const std::string_view word : core::words(line)) {
      const std::string_view route = fragmentOf(word);
      const std::string_view base = Route(route).base;
      if (base == kDailyRoute || base == kReplaysRoute || base == kOnlineRoute || find(base) != nullptr)
        return route;
    }
  }
  return std::nullopt;
}

}  // namespace clew::games
