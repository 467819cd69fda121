#include "games/common/side_games.hpp"

#include "core/date.hpp"
#include "core/text.hpp"
#include "ui/text/translate.hpp"

namespace clew::games {

using ui::tr;

std::string originLabel(const record::Marks& marks, int64_t now) {
  switch (marks.origin) {
    case record::Origin::Own: break;
    case record::Origin::Retry: return tr("Retry");
    case record::Origin::Challenge: return tr("Challenge");
    case record::Origin::Daily:
      return marks.day == core::formatUtcDate(now) ? tr("Today's daily")
                                                   : tr("Daily of {0}", core::printable(marks.day, 10));
  }
  return "";
}

ui::Button dailyButton(GameHost& host) {
  return {tr("Daily results"), [&host] { host.showDaily(); }, "icon-daily", ui::Button::Kind::Primary};
}

}  // namespace clew::games
