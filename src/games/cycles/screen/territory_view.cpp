#include "games/cycles/screen/territory_view.hpp"

#include "games/cycles/screen/chrome/window_style.hpp"
#include "games/cycles/screen/field_view.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using namespace ui;

namespace {

constexpr float kTint = 0.2F;
constexpr float kLine = 0.14F;
constexpr std::array kShareColors{rgb(0x14549c), rgb(0x9c2118), rgb(0x14662f), rgb(0x755200)};

/// Where a side's cells border free ones that are not its own, so that the front shows without colour too.
void drawFront(const Painter& paint, const Territory& territory, const Field& field, Cell cell, Side side) {
  for (const Direction way : core::kDirections) {
    const Cell next = neighbour(cell, way);
    if (!field.isFree(next) || territory.owner(next) == side) continue;
    const Vec out{real(core::stepX(way)), real(core::stepY(way))};
    paint.rect(Rect::around(centreOf(cell) + out * (0.5F - kLine / 2), out.x == 0 ? 1 : kLine,
                            out.x == 0 ? kLine : 1),
               mix(kNeon[side], kWhite, 0.5F).faded(0.55F));
  }
}

void drawCounts(const Frame& frame, Rect rect, const Territory& territory, size_t riders) {
  for (const Side side : sidesOf(riders)) {
    const Rect box = rect.column(side, riders);
    frame.paint.rect(box, kShareColors[side]);
    const int cells = territory.count(side);
    abridgedLabel(frame, tr(plural("{0} cell", "{0} cells", cells)), std::to_string(cells), box.inset(3, 0),
                  {{13, true}, kWhite, Align::Centre});
  }
}

}  // namespace

void drawTerritory(const Painter& paint, const Territory& territory, const Field& field) {
  for (const Side side : kAllSides) {
    if (territory.count(side) == 0) continue;
    const auto owned = [&](Cell cell) { return territory.owner(cell) == side; };
    eachRun(field, owned, [&](Rect run) { paint.rect(run, kNeon[side].faded(kTint)); });
  }
  if (territory.cut()) return;
  for (Cell cell; cell.y < field.height(); ++cell.y) {
    for (cell.x = 0; cell.x < field.width(); ++cell.x) {
      if (const std::optional<Side> side = territory.owner(cell))
        drawFront(paint, territory, field, cell, *side);
    }
  }
}

void drawShares(const Frame& frame, Rect rect, const Territory& territory, const Wording& wording) {
  window::sunken(frame.paint, rect, 1);
  if (wording.lineup.setup.riders > 2) return drawCounts(frame, rect, territory, wording.lineup.setup.riders);
  const int total = territory.count(kBlue) + territory.count(kRed);
  const float share = total == 0 ? 0.5F : real(territory.count(kBlue)) / real(total);
  Rect red = rect;
  frame.paint.rect(red.cutLeft(rect.w * share), kShareColors[kBlue]);
  frame.paint.rect(red, kShareColors[kRed]);
  // The middle and the share are marked by ticks at the edges, clear of the words.
  for (const float y : {rect.y, rect.bottom() - 4}) {
    frame.paint.rect({rect.centre().x - 0.5F, y, 1, 4}, kWhite.faded(0.6F));
    frame.paint.rect({red.x - 1.5F, y, 3, 4}, kWhite);
  }
  for (const Side side : kSides) {
    const std::string player = wording.player(side);
    label(frame,
          territory.cut()
              ? tr("{0}: {1}", player, core::Message(plural("{0} cell", "{0} cells", territory.count(side))))
              : player,
          rect.inset(10, 0).column(side, 2, 16),
          {{rect.h > 26 ? 16.F : 13.F, true}, kWhite, side == kBlue ? Align::Left : Align::Right});
  }
}

}  // namespace clew::cycles
