#include "games/dive/screen/summary.hpp"

#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/actors.hpp"
#include "games/dive/screen/hud.hpp"
#include "ui/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

std::string timeOf(int64_t ticks) { return formatDuration(ticks * 1000 / kTicksPerSecond); }

void drawMap(const Painter& paint, Rect rect, const Summary& summary) {
  const Cave& cave = *summary.state.cave;
  std::vector<Vec> shown = summary.route;
  for (const Find& find : cave.finds) shown.push_back(metres(find.at));
  const Rect bounds = boundsOf(shown).inset(-2.5F);
  const float scale = std::min(rect.w / bounds.w, rect.h / bounds.h);
  const Painter map = paint.withClip(rect).with(Matrix::move(rect.centre()) * Matrix::scale(scale) *
                                                Matrix::move(bounds.centre() * -1));
  paint.rect(rect, rgb(0x14507a));
  map.rect({bounds.x - 500, metres(cave.surface()) - 500, bounds.w + 1000, 500}, rgb(0x7a4f96));
  for (const Scenery::Rock& rock : summary.scenery.rocks()) map.fill(rock.outline, rgb(0x0f1530));
  map.stroke(summary.route, 1.5F / scale, rgb(0x7ff0ff));
  // Pearls that were not found stay a secret.
  for (size_t i = 0; i < cave.finds.size(); ++i) {
    if (summary.state.items[i].place == Item::Place::Delivered)
      map.sprite(artOf(cave.finds[i].kind), metres(cave.finds[i].at), 20 / scale);
  }
  map.sprite("crab", metres(cave.base) - Vec{0, 1.2F}, 24 / scale);
  paint.maskCorners(rect, theme::kRadius, theme::kPanel);
}

void drawFigure(const Frame& frame, Rect row, const std::string& name, const std::string& value) {
  label(frame, value, row.cutRight(row.w * 0.4F), {theme::kHeading, theme::kText, Align::Right});
  label(frame, name, row, {theme::kBody, theme::kMuted});
}

}  // namespace

std::string Result::words() const { return tr("Pearls {0} · {1}", pearls, timeOf(ticks)); }

std::optional<Result> bestResult(const Saves& saves) {
  std::optional<Result> best;
  for (const core::Record* record : saves.history(kKind.id)) {
    if (core::fact(record->result, "over") == 0 || !record->help.empty()) continue;
    const Result result{core::fact(record->result, "pearls"), core::fact(record->result, "ticks")};
    if (!best || result.pearls > best->pearls ||
        (result.pearls == best->pearls && result.ticks < best->ticks))
      best = result;
  }
  return best;
}

void drawSummary(const Frame& frame, const Summary& summary, const std::vector<Button>& buttons) {
  const Rect room = frame.screen.inset(10);
  const Rect panel = frame.upright()
                         ? Rect::around(room.centre(), std::min(room.w, 400.F), std::min(room.h, 560.F))
                         : Rect::around(room.centre(), std::min(room.w, 820.F), std::min(room.h, 370.F));
  frame.paint.rect(frame.screen, theme::kNight.faded(0.6F));
  frame.paint.roundRect(panel, 20, theme::kPanel);
  frame.tree.takeKeys("summary");
  Rect rest = panel.inset(16);
  drawMap(frame.paint, frame.upright() ? rest.cutTop(rest.h - 318, 10) : rest.cutLeft(rest.w - 280, 20),
          summary);

  label(frame, tr("The Shallows"), rest.cutTop(30), {theme::kTitle});
  label(frame, summary.isBest ? tr("Your best dive yet!") : tr("Every shell is home."), rest.cutTop(22, 4),
        {{15, false}, theme::kAccent});
  Rect pearls = rest.cutTop(36);
  drawFinds(frame, pearls.cutRight(104), summary.state, Find::Kind::Pearl);
  label(frame, tr("Pearls"), pearls, {theme::kBody, theme::kMuted});
  drawFigure(frame, rest.cutTop(34), tr("Time"), timeOf(summary.state.ticks));
  drawFigure(frame, rest.cutTop(34), tr("Most hose out"),
             tr("{0} m", std::lround(metres(summary.state.mostHose))));
  const bool stacked = rest.h > 110;
  const Rect foot = rest.cutBottom(stacked ? 106 : 48);
  for (size_t i = 0; i < buttons.size(); ++i) {
    button(frame, stacked ? foot.row(i, buttons.size(), 10) : foot.column(i, buttons.size(), 8), buttons[i]);
  }
}

}  // namespace clew::dive
