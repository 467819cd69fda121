#include "games/dive/screen/pages/summary.hpp"

#include "games/dive/play/progress.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

void drawFigure(const Frame& frame, Rect row, const std::string& name, const std::string& value) {
  label(frame, value, row.cutRight(64), {theme::kHeading, colors().text, Align::Right});
  label(frame, name, row, {theme::kBody, colors().muted});
}

void drawFigures(const Frame& frame, Rect& rest, const State& state) {
  Rect row = rest.cutTop(30);
  const Tally pearls{"pearl", state.count(Kind::Pearl), state.count(Kind::Pearl, Item::Place::Delivered)};
  drawTally(frame.paint, row.cutRight(96), pearls);
  if (pearls.all > 0) label(frame, tr("Pearls"), row, {theme::kBody, colors().muted});
  drawFigure(frame, rest.cutTop(28), tr("Time"), formatDuration(inMilliseconds(state.ticks)));

  drawFigure(frame, rest.cutTop(28), tr("Most hose out"), tr("{0} m", metresUp(state.mostHose)));
  if (state.cave->par == 0) return;
  row = rest.cutTop(26);
  const bool earned = isWon(state) && outcomeOf(state).underPar();
  const Color color = earned ? colors().accent : colors().muted;
  frame.paint.sprite("icon-medal", row.cutLeft(22, 6).centre(), 20, color.faded(earned ? 1 : 0.5F));
  const int64_t par = metresUp(state.cave->par);
  label(frame, earned ? tr("A medal, for {0} m or less!", par) : tr("Par: {0} m or less earns a medal", par),
        row, {theme::kSmall, color});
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
  const Rect map = frame.upright() ? rest.cutTop(rest.h - 320, 10) : rest.cutLeft(rest.w - 290, 20);
  summary.map.draw(frame.paint, map);
  frame.paint.maskCorners(map, theme::kRadius, colors().panel);

  label(frame, summary.title, rest.cutTop(30, 2), {theme::kTitle});
  fittedParagraph(frame, summary.verdict, rest.cutTop(44), {{15, false}, colors().accent});
  drawFigures(frame, rest, summary.map.state);
  const Rect second = rest.cutBottom(48, 10);
  button(frame, rest.cutBottom(48), buttons.front());
  toolRow(frame, second, {buttons.begin() + 1, buttons.end()});
}

}  // namespace clew::dive
