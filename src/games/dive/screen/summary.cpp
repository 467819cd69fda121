#include "games/dive/screen/summary.hpp"

#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/hud.hpp"
#include "games/dive/screen/progress.hpp"
#include "ui/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

void drawMap(const Painter& paint, Rect rect, const Summary& summary) {
  const State& state = summary.state;
  const Cave& cave = *state.cave;
  const Look& look = lookOf(cave);
  std::vector<Vec> shown = summary.route;
  for (const Thing& thing : cave.things) {
    if (isFind(thing.kind)) shown.push_back(metres(thing.at));
  }
  const Rect bounds = boundsOf(shown).inset(-3);
  const float scale = std::min(rect.w / bounds.w, rect.h / bounds.h);
  const Painter map = paint.withClip(rect).with(Matrix::move(rect.centre()) * Matrix::scale(scale) *
                                                Matrix::move(bounds.centre() * -1));
  constexpr Color kRock = rgb(0x0f1530);
  // Beyond the map's own rock there is more of it.
  Rect known = bounds;
  for (const Scenery::Rock& rock : summary.scenery.rocks())
    known = rock.bounds.w > known.w ? rock.bounds : known;
  paint.rect(rect, kRock);
  map.rect(known.inset(0.5F), look.deepWater);
  map.rect({bounds.x - 2000, metres(cave.surface()) - 2000, bounds.w + 4000, 2000}, look.sky.middle);
  for (const Scenery::Rock& rock : summary.scenery.rocks())
    map.fill(rock.outline, rock.kind == Kind::Rock ? kRock : rgb(0x3a3f66));
  map.stroke(summary.route, 1.5F / scale, rgb(0x7ff0ff));
  // Pearls that were not found stay a secret.
  auto item = state.items.begin();
  for (const Thing& thing : cave.things) {
    const bool found = isFind(thing.kind) && (item++)->place == Item::Place::Delivered;
    if (found || thing.kind == Kind::Wheel || thing.kind == Kind::Bell)
      map.sprite(summary.story.artOf(thing.kind), metres(thing.at), (found ? 20 : 14) / scale);
  }
  map.sprite("crab", metres(cave.base) - Vec{0, 1.2F}, 24 / scale);
  paint.maskCorners(rect, theme::kRadius, theme::kPanel);
}

void drawFigure(const Frame& frame, Rect row, const std::string& name, const std::string& value) {
  label(frame, value, row.cutRight(64), {theme::kHeading, theme::kText, Align::Right});
  label(frame, name, row, {theme::kBody, theme::kMuted});
}

void drawFigures(const Frame& frame, Rect& rest, const State& state) {
  Rect row = rest.cutTop(30);
  const Tally pearls{"pearl", state.count(Kind::Pearl), state.count(Kind::Pearl, Item::Place::Delivered)};
  drawTally(frame.paint, row.cutRight(96), pearls);
  if (pearls.all > 0) label(frame, tr("Pearls"), row, {theme::kBody, theme::kMuted});
  drawFigure(frame, rest.cutTop(28), tr("Time"),
             formatDuration(int64_t{state.ticks} * 1000 / kTicksPerSecond));
  const auto inMetres = [](int32_t units) { return (inCentimetres(units) + 99) / 100; };
  drawFigure(frame, rest.cutTop(28), tr("Most hose out"), tr("{0} m", inMetres(state.mostHose)));
  if (state.cave->par == 0) return;
  row = rest.cutTop(26);
  const bool earned = isWon(state) && isUnderPar(factsOf(state));
  const Color color = earned ? theme::kAccent : theme::kMuted;
  frame.paint.sprite("icon-medal", row.cutLeft(22, 6).centre(), 20, color.faded(earned ? 1 : 0.5F));
  const int64_t par = inMetres(state.cave->par);
  label(frame, earned ? tr("A medal, for {0} m or less!", par) : tr("Par: {0} m or less earns a medal", par),
        row, {theme::kSmall, color});
}

}  // namespace

void drawSummary(const Frame& frame, const Summary& summary, const std::vector<Button>& buttons) {
  const Rect room = frame.screen.inset(10);
  const Rect panel = frame.upright()
                         ? Rect::around(room.centre(), std::min(room.w, 400.F), std::min(room.h, 640.F))
                         : Rect::around(room.centre(), std::min(room.w, 900.F), std::min(room.h, 430.F));
  frame.paint.rect(frame.screen, theme::kNight.faded(0.6F));
  frame.paint.roundRect(panel, 20, theme::kPanel);
  frame.tree.takeKeys("summary");
  Rect rest = panel.inset(16);
  drawMap(frame.paint, frame.upright() ? rest.cutTop(rest.h - 320, 10) : rest.cutLeft(rest.w - 290, 20),
          summary);

  label(frame, summary.title, rest.cutTop(30, 2), {theme::kTitle});
  paragraph(frame, summary.verdict, rest.cutTop(44), {{15, false}, theme::kAccent});
  drawFigures(frame, rest, summary.state);
  const Rect second = rest.cutBottom(48, 10);
  button(frame, rest.cutBottom(48), buttons.front());
  for (size_t i = 1; i < buttons.size(); ++i)
    button(frame, second.column(i - 1, buttons.size() - 1, 10), buttons[i]);
}

}  // namespace clew::dive
