#include "app/home/daily_dialog.hpp"

#include "app/puzzles/puzzle_screen.hpp"
#include "app/sharing/sharing.hpp"
#include "core/date.hpp"
#include "games/common/long_work.hpp"
#include "games/list/routes.hpp"
#include "play/daily.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/dialog.hpp"

namespace clew::app {

using namespace ui;

namespace {

std::string streakInWords(int days) { return tr(plural("Streak: {0} day", "Streak: {0} days", days)); }

std::vector<std::string> resultsOf(const play::Daily& day) {
  std::vector<std::string> results;
  for (const play::GameDefinition* game : games::catalog().games()) {
    if (const play::History::Entry result = day.result(*game))
      results.push_back(tr("{0}: {1}", tr(games::entryOf(game->id()).title), resultOf(*result)));
  }
  return results;
}

/// A day's results in one line.
std::string lineOf(const play::Daily& day) {
  std::string line = tr("Clew daily {0}", day.date()) + " | ";
  for (const std::string& result : resultsOf(day)) line += result + " | ";
  return line + streakInWords(day.streak());
}

class DailyDialog final : public Dialog {
 public:
  explicit DailyDialog(AppHost& host) : Dialog(host, tr("Daily"), {440}), host_(host) { refresh(); }

  void refresh() override {
    const int64_t now = host_.profile().now();
    today_.emplace(host_.profile(), now);
    yesterday_.emplace(host_.profile(), now - core::kDay);
  }

  void update(float seconds) override {
    Dialog::update(seconds);
    if (today_->date() != core::formatUtcDate(host_.profile().now())) refresh();
  }

  std::string status() const override { return Dialog::status() + '\n' + streak(); }
  std::string route() const override { return games::kDailyRoute; }

 private:
  std::string streak() const {
    return today_->streak() == 0 ? tr("Finish one today to start a streak.")
                                 : streakInWords(today_->streak());
  }

  /// It reads the day again, since the row that was pressed may have been drawn before midnight.
  void choose(const games::Entry& game) {
    refresh();
    if (const play::History::Entry result = today_->result(*game.definition))
      return host_.watch(result, ViewerStart::Play);
    if (dailyWaits(host_.profile(), *game.definition))
      return host_.resume(game, sideSlot(*game.definition, record::Origin::Daily));
    const int64_t now = host_.profile().now();
    withBuiltIn(host_, *game.definition, dailyOptions(*game.definition, now),
                [&host = host_, &game, now](const record::Options& builtIn) {
                  host.start(startDaily(host.profile(), *game.definition, now, builtIn));
                });
  }

  ListItem itemOf(const games::Entry& game) {
    ListItem item{tr(game.title), tr("Not played yet"), tr("Play"), game.icon,
                  [this, &game] { choose(game); }};
    if (const play::History::Entry result = today_->result(*game.definition)) {
      item.detail = resultOf(*result);
      item.aside = tr("Watch");
    } else if (dailyWaits(host_.profile(), *game.definition)) {
      item.detail = tr("In progress");
      item.aside = tr("Continue");
    }
    return item;
  }

  ListItem puzzleOf(const games::Entry& game) {
    const std::optional<bool> solved = puzzleBook(host_, game).dailyResult();
    return {tr("{0} puzzle", tr(game.shortTitle)),
            !solved   ? tr("Not part of the streak")
            : *solved ? tr("Solved")
                      : tr("Not solved"),
            solved ? tr("Try again") : tr("Play"), "icon-puzzle",
            [this, &game] { host_.showPuzzle(game.id, puzzleBook(host_, game).daily().name()); }};
  }

  void drawShare(const Frame& frame, Rect& rest, const play::Daily& day, std::string label,
                 Button::Kind kind) {
    if (!day.hasResults()) return;
    const auto copy = [this, line = lineOf(day)] {
      host_.system().copy(line + ' ' + host_.system().site() + '#' + games::kDailyRoute);
    };
    rest.cutTop(12);
    button(frame, rest.cutTop(48), {std::move(label), copy, "icon-share", kind});
  }

  void drawYesterday(const Frame& frame, Rect& rest) {
    if (!yesterday_->hasResults()) return;
    rest.cutTop(10);
    for (const std::string& result : resultsOf(*yesterday_))
      rest.cutTop(paragraph(frame, tr("Yesterday · {0}", result), rest, {theme::kSmall, colors().text}));
    drawShare(frame, rest, *yesterday_, tr("Share yesterday's results"), Button::Kind::Plain);
    rest.cutTop(8);
  }

  float drawContent(const Frame& frame, Rect area) override {
    Rect rest = area;
    const bool wraps = frame.paint.fitted(streak(), theme::kButton, area.w - 32).size < 13;
    Rect top = rest.cutTop(wraps ? 40 : 26, 6);
    frame.paint.sprite("icon-flame", top.cutLeft(24, 8).centre(), 24, colors().accent);
    wraps ? fittedParagraph(frame, streak(), top, {{14, true}, colors().accent})
          : void(label(frame, streak(), top, {theme::kButton, colors().accent}));
    // Just after midnight, a player may have come from the end of yesterday's game.
    const bool yesterdayFirst =
        !today_->hasResults() &&
        !play::isLate({.origin = record::Origin::Daily, .day = yesterday_->date()}, host_.profile().now());
    if (yesterdayFirst) drawYesterday(frame, rest);
    for (const games::Entry& game : games::all()) {
      if (game.definition != nullptr) listItem(frame, rest.cutTop(62), itemOf(game));
    }
    for (const games::Entry& game : games::all()) {
      if (game.view().puzzles != nullptr) listItem(frame, rest.cutTop(62), puzzleOf(game));
    }
    rest.cutTop(6);
    rest.cutTop(paragraph(
        frame, tr("Everyone gets these games on {0}. New ones come at midnight UTC.", today_->date()), rest,
        {theme::kSmall, colors().muted}));
    drawShare(frame, rest, *today_, tr("Share today's results"), Button::Kind::Primary);
    if (!yesterdayFirst) drawYesterday(frame, rest);
    return rest.y - area.y;
  }

  AppHost& host_;
  std::optional<play::Daily> today_;
  std::optional<play::Daily> yesterday_;
};

}  // namespace

void showDailyDialog(AppHost& host) { host.show(std::make_unique<DailyDialog>(host)); }

}  // namespace clew::app
