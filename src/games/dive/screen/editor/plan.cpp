#include "games/dive/screen/editor/plan.hpp"

#include <array>

#include "games/dive/caves/editing/brush.hpp"
#include "games/dive/rules/creatures.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/movers.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "games/dive/screen/world/scatter.hpp"
#include "games/dive/screen/world/signs.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr float kGridMetres = 5;

Color waterOf(const Cave& cave) { return mix(biomeOf(cave).shallowWater, biomeOf(cave).deepWater, 0.3F); }

Color colorOfSolid(Kind kind, const Cave& cave) {
  return kind == Kind::Marble   ? rgb(0xc9c6d4)
         : kind == Kind::Timber ? rgb(0x8f6339)
                                : mix(biomeOf(cave).rock.body, kBlack, 0.45F);
}

void strokeRound(const Painter& paint, std::vector<Vec> outline, float width, Color color) {
  outline.push_back(outline.front());
  paint.stroke(outline, width, color);
}

void drawArrow(const Painter& paint, Vec from, Vec to, Color color) {
  const Vec ahead = unit(to - from) * 0.5F;
  paint.line(from, to - ahead, 0.12F, color);
  paint.fill(
      std::array{to, to - ahead * 1.3F + normal(ahead) * 0.7F, to - ahead * 1.3F - normal(ahead) * 0.7F},
      color);
}

void drawShape(const Painter& paint, const Thing& thing, int32_t gate) {
  const Color color = thing.kind == Kind::Gate     ? hatchOf(gate)
                      : thing.kind == Kind::Block  ? rgb(0xd9c4a4)
                      : thing.kind == Kind::Sluice ? rgb(0x7f93bd)
                                                   : kWhite.faded(0.16F);
  const std::vector<Vec> outline = pathInMetres(thing.outline);
  paint.fill(outline, color);
  strokeRound(paint, outline, 0.07F, kWhite.faded(0.6F));
  if (isMover(thing.kind))
    strokeRound(paint.with(Matrix::move(metres(Fixed2{thing.dx, thing.dy}))), outline, 0.06F,
                color.faded(0.7F));
}

void drawPoint(const Painter& paint, const Thing& thing) {
  const Vec at = metres(thing.at);
  const auto drawReach = [&](int32_t reach, Color color) {
    paint.ring(at, metres(reach), 0.05F, color.faded(0.6F));
  };
  switch (thing.kind) {
    case Kind::Anemone:
      drawReach(kAnemoneReach, kWhite);
      paint.circle(at, 0.6F, thing.opens == kNoGate ? kWhite.faded(0.3F) : hatchOf(thing.opens).faded(0.7F));
      return paint.sprite("coral-anemone", at, 1.4F);
    case Kind::Clam:
      drawReach(kClamReach, rgb(0xff8fa6));
      paint.sprite("clam-low", at + Vec{0, 0.1F}, 1.8F);
      return paint.sprite("clam-top", at, 1.8F);
    case Kind::Eel: drawReach(kEelScent, rgb(0xc6ff6b)); return paint.sprite("eel-head", at, 1.5F);
    case Kind::Mill:
      drawReach(thing.radius, kWhite);
      paint.with(Matrix::move(at)).fill(pathInMetres(bodyOf(thing, 0).outline), rgb(0xb9834e));
      return drawTurnSign(paint, at, thing.spin < 0 ? -1 : 1, 1, rgb(0xffe9a8));
    case Kind::Wheel:
    case Kind::Lamp:
    case Kind::Bell: return paint.sprite(speciesOf(thing.kind).name, at, 2.2F);
    default: return paint.sprite(speciesOf(thing.kind).name, at, 1.4F);
  }
}

}  // namespace

void drawThing(const Painter& paint, const Thing& thing, int32_t gate) {
  thing.outline.empty() ? drawPoint(paint, thing) : drawShape(paint, thing, gate);
  if (thing.dx != 0 || thing.dy != 0)
    drawArrow(paint, metres(centreOf(thing)), metres(*placeOfGrip(thing, Grip::Motion)), kWhite.faded(0.85F));
}

Plan::Plan(const Cave& cave) : cave_(cave) {
  for (const Thing& thing : cave.things) {
    if (thing.kind < Kind::Gate) rocks_.push_back(rockOf(thing.outline, thing.kind));
  }
  if (const std::optional<Bounds> block = blockOf(cave))
    block_ = Matrix::scale(1.F / kEditorGrid)(
        Rect{real(block->low.x), real(block->low.y), real(block->size().x), real(block->size().y)});
}

Rect Plan::bounds() const {
  const Vec base = metres(cave_.base);
  std::vector<Vec> places{base + Vec{-9, -2}, base + Vec{9, 22}};
  for (const Thing& thing : cave_.things) {
    if (thing.kind != Kind::Rock) places.push_back(metres(centreOf(thing)));
  }
  return boundsOf(places).inset(-3);
}

void Plan::drawWater(const Painter& paint, Rect view) const {
  const float surface = metres(cave_.surface());
  paint.rect(view, waterOf(cave_));
  if (view.y < surface) paint.rect({view.x, view.y, view.w, surface - view.y}, biomeOf(cave_).sky.middle);
}

/// All rims come first, so that none shows where two rocks meet.
void Plan::drawRocks(const Painter& paint, Rect view) const {
  for (const Seabed::Rock& rock : rocks_) {
    if (rock.bounds.overlaps(view)) drawRim(paint, rock.outline, view, 0.3F, biomeOf(cave_).rock.rim);
  }
  for (const Seabed::Rock& rock : rocks_) {
    if (rock.bounds.overlaps(view)) paint.fill(rock.outline, colorOfSolid(rock.kind, cave_));
  }
  if (!block_) return;
  // Digging brings more rock, so to its maker a block has no edge.
  constexpr float kFar = 2.F * kCaveLimit / kMetre;
  const Rect inner = block_->inset(0.5F, 0);
  for (const Rect beyond :
       {Rect{inner.x - kFar, inner.y, kFar, kFar}, Rect{inner.right(), inner.y, kFar, kFar},
        Rect{block_->x, inner.bottom() - 0.5F, block_->w, kFar}})
    paint.rect(beyond.intersection(view), colorOfSolid(Kind::Rock, cave_));
}

void Plan::drawLinks(const Painter& paint) const {
  for (const Thing& thing : cave_.things) {
    for (const int turn : {1, -1}) {
      const int32_t gate = turn > 0 ? thing.opens : thing.opensBack;
      if (gate == kNoGate) continue;
      const std::array way{metres(centreOf(thing)), metres(centreOf(cave_.things[indexOfGate(cave_, gate)]))};
      paint.line(way[0], way[1], 0.08F, hatchOf(gate).faded(0.8F));
      if (thing.kind == Kind::Wheel)
        drawTurnSign(paint, way[0] + unit(way[1] - way[0]) * (2.3F - 0.6F * real(turn)), turn, 0.9F,
                     hatchOf(gate));
    }
  }
}

void Plan::draw(const Painter& paint, Rect view) const {
  drawWater(paint, view);
  drawRocks(paint, view);
  const Vec base = metres(cave_.base);
  const auto firstLine = [](float from, float through) {
    return through + std::ceil((from - through) / kGridMetres) * kGridMetres;
  };
  for (int i = 0; real(i) * kGridMetres < std::max(view.w, view.h); ++i) {
    paint.rect({firstLine(view.x, base.x) + real(i) * kGridMetres, view.y, paint.pixel(), view.h},
               kWhite.faded(0.08F));
    paint.rect({view.x, firstLine(view.y, base.y) + real(i) * kGridMetres, view.w, paint.pixel()},
               kWhite.faded(0.08F));
  }
  // No straight hose gets further than this.
  paint.arc(base, metres(cave_.hose), 0, kPi, 2 * paint.pixel(), rgb(0x7ff0ff).faded(0.4F));
  drawLinks(paint);
  int32_t gates = 0;
  for (const Thing& thing : cave_.things) {
    if (thing.kind >= Kind::Gate) drawThing(paint, thing, thing.kind == Kind::Gate ? gates++ : 0);
  }
  paint.sprite("raft", base - Vec{0, 0.9F}, 4);
  paint.sprite("crab", base - Vec{0, 1.9F}, 2);
  paint.sprite("diver", base + Vec{0, 0.3F}, 1.2F);
}

void drawTools(const Painter& paint, const Tools& tools, const Cave& cave, float unit) {
  const Color ink = tools.tool() == Tools::Tool::Dig ? waterOf(cave) : colorOfSolid(tools.material, cave);
  const std::vector<Vec> stroke = pathInMetres(tools.stroke());
  for (size_t i = 0; i < stroke.size(); ++i) {
    paint.circle(stroke[i], metres(tools.radius()), ink);
    if (i > 0) paint.line(stroke[i - 1], stroke[i], 2 * metres(tools.radius()), ink);
  }
  const Thing* thing = tools.selected();
  if (thing == nullptr) return;
  if (thing->outline.empty())
    paint.ring(metres(thing->at), std::max(1.1F, 20 * unit), 2.5F * unit, colors().accent);
  if (!thing->outline.empty()) strokeRound(paint, pathInMetres(thing->outline), 2.5F * unit, colors().accent);
  for (const Grip grip : {Grip::Size, Grip::Motion}) {
    const std::optional<Fixed2> place = placeOfGrip(*thing, grip);
    if (!place) continue;
    paint.circle(metres(*place), 10 * unit, kPlate);
    paint.circle(metres(*place), 8 * unit, grip == Grip::Size ? colors().accent : kWhite);
    const Vec out = metres(*place - centreOf(*thing));
    const Painter arrow =
        paint.with(Matrix::move(metres(*place)) * Matrix::rotate(angleOf(out)) * Matrix::scale(unit));
    if (grip == Grip::Motion) arrow.fill(std::array{Vec{6, 0}, Vec{-4, 4.5F}, Vec{-4, -4.5F}}, kPlate);
    if (grip == Grip::Size) arrow.fill(std::array{Vec{6, 0}, Vec{0, 3}, Vec{-6, 0}, Vec{0, -3}}, kPlate);
  }
}

}  // namespace clew::dive
