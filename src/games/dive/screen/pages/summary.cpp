#include "games/dive/screen/pages/summary.hpp"

#include "games/dive/play/progress.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

void drawFigure(const Frame& frame, Rect row, const std::string& name, const std::string& value) {
  label(frame, value, row.cutRight(64), {theme::kHeading, colors().text, Align::Right});
  label(frame, name, row, {theme::kBody, colors().muted});
}

void drawMedal(const Frame& frame, Rect row, const char* icon, bool earned, const std::string& limit) {
  const Color color = earned ? colors().accent : colors().muted;
  frame.paint.sprite(icon, row.cutLeft(18, 6).centre(), 17, color.faded(earned ? 1 : 0.5F));
  label(frame, earned ? tr("A medal, for {0} or less!", limit) : tr("{0} or less earns a medal", limit), row,
        {theme::kSmall, color});
}

void drawFigures(const Frame& frame, Rect& rest, const DiveSummary& summary) {
  const State& state = summary.map.state;
  Rect row = rest.cutTop(28);
  const Tally pearls{"pearl", state.count(Kind::Pearl), state.count(Kind::Pearl, Item::Place::Delivered)};
  drawTally(frame.paint, row.cutRight(96), pearls);
  if (pearls.all > 0) label(frame, tr("Pearls"), row, {theme::kBody, colors().muted});

  drawFigure(frame, rest.cutTop(25), tr("Time"), formatTicks(state.ticks));
  if (summary.medalTicks)
    drawMedal(frame, rest.cutTop(19), "icon-watch", summary.inTime, formatTicks(*summary.medalTicks));
  drawFigure(frame, rest.cutTop(25), tr("Most hose out"), tr("{0} m", metresUp(state.mostHose)));
  if (state.cave->par > 0) {
    drawMedal(frame, rest.cutTop(19), "icon-medal", isWon(state) && outcomeOf(state).underPar(),
              tr("{0} m", metresUp(state.cave->par)));
  }
}

}  // namespace

void drawSummary(const Frame& frame, const DiveSummary& summary, const std::vector<Button>& buttons) {
  const Rect room = frame.screen.inset(10);
  const Rect panel = frame.upright()
                         ? Rect::around(room.centre(), std::min(room.w, 400.F), std::min(room.h, 640.F))
                         : Rect::around(room.centre(), std::min(room.w, 900.F), std::min(room.h, 430.F));
  frame.paint.rect(frame.screen, theme::dark().ground.faded(0.6F));
  frame.paint.roundRect(panel, 20, colors().panel);
  frame.tree.beginFocusScope("summary");
  Rect rest = panel.inset(16);
  const Rect map = frame.upright() ? rest.cutTop(rest.h - 326, 10) : rest.cutLeft(rest.w - 290, 20);
  summary.map.draw(frame.paint, map);
  frame.paint.maskCorners(map, theme::kRadius, colors().panel);

  label(frame, summary.title, rest.cutTop(30, 2), {theme::kTitle});
  fittedParagraph(frame, summary.verdict, rest.cutTop(44), {{15, false}, colors().accent});
  drawFigures(frame, rest, summary);
  const Rect second = rest.cutBottom(48, 10);
  button(frame, rest.cutBottom(48), buttons.front());
  toolRow(frame, second, {buttons.begin() + 1, buttons.end()});
}

}  // namespace clew::dive
