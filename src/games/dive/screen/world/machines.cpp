#include "games/dive/screen/world/machines.hpp"

#include <array>

#include "games/dive/rules/creatures.hpp"
#include "games/dive/rules/movers.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "games/dive/screen/world/hazards.hpp"
#include "games/dive/screen/world/scatter.hpp"
#include "games/dive/screen/world/signs.hpp"
#include "ui/draw/motion.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr Color kIron = rgb(0x8792ab);
constexpr Color kWood = rgb(0xb9834e);
constexpr Color kStone = rgb(0xd9c4a4);

Vec slideOf(const Thing& thing) { return metres(Fixed2{thing.dx, thing.dy}); }

Color colorOf(const Thing& block) { return block.opens == kNoGate ? rgb(0xffe9a8) : hatchOf(block.opens); }

std::vector<Vec> closed(std::vector<Vec> outline, Vec by = {}) {
  for (Vec& corner : outline) corner += by;
  outline.push_back(outline.front());
  return outline;
}

void drawBody(const Painter& paint, const Seabed::Rock& body, Color color) {
  paint.fill(body.outline, color);
  paint.stroke(closed(body.outline), 0.11F, mix(color, kWhite, 0.45F));
}

/// All the water that it may cover.
Rect reachOf(const Thing& thing) {
  if (thing.kind == Kind::Mill)
    return Rect::around(metres(thing.at), 2 * metres(thing.radius), 2 * metres(thing.radius));
  const Rect drawn = boundsOf(pathInMetres(thing.outline));
  const Vec slide = slideOf(thing);
  return {drawn.x + std::min(slide.x, 0.F), drawn.y + std::min(slide.y, 0.F), drawn.w + std::abs(slide.x),
          drawn.h + std::abs(slide.y)};
}

}  // namespace

void Machines::update(const State& state, float seconds, float fraction) {
  views_.resize(state.movers.size());
  for (size_t i = 0; i < views_.size(); ++i) {
    const Mover& mover = state.movers[i];
    const Thing& thing = *mover.thing;
    const float travel = real(mover.travel) - real(mover.step) * (1 - fraction);
    const Matrix pose = thing.kind == Kind::Mill
                            ? Matrix::move(metres(thing.at)) * Matrix::rotate(travel * kPi / real(INT32_MAX))
                            : Matrix::move(unit(slideOf(thing)) * (travel / kMetre));
    View& view = views_[i];
    view.body = rockOf(bodyOf(thing, 0).outline, thing.kind);
    for (Vec& corner : view.body.outline) corner = pose(corner);
    view.body.bounds = boundsOf(view.body.outline);
    view.centre = thing.kind == Kind::Mill ? pose.origin : view.body.bounds.centre();
    view.solidity =
        mix(view.solidity, mover.rock ? 1.F : 0.2F, approach(seconds, mover.rock ? 0.25F : 0.03F));
    if (thing.kind == Kind::Block)
      view.strain =
          mix(view.strain, real(dragOn(state, mover)) / real(thing.weight), approach(seconds, 0.08F));
  }
}

void Machines::drawBlock(const DrawContext& context, const Thing& block, const View& view) {
  const Vec start = metres(centreOf(block));
  const std::array rail{start, start + slideOf(block)};
  const Vec side = normal(unit(slideOf(block))) * 0.32F;
  for (const Vec at : spaced(rail, 0, 0.6F))
    context.paint.line(at - side * 1.6F, at + side * 1.6F, 0.14F, rgb(0x50331e));
  for (const Vec offset : {side, side * -1})
    context.paint.line(rail[0] + offset, rail[1] + offset, 0.08F, kIron);
  const bool isSpar = view.body.bounds.w > 4 * view.body.bounds.h;
  drawBody(context.paint.withOpacity(view.solidity), view.body, isSpar ? kWood : kStone);
}

/// An outline shows where it must go, and a ring round its arrow fills as the hose pulls that way.
void Machines::drawBlockSigns(const DrawContext& context, const Thing& block, const View& view) {
  const Color color = colorOf(block);
  const std::vector<Vec> berth = closed(pathInMetres(block.outline), slideOf(block));
  const std::vector<Vec> dashes = spaced(berth, 0, 0.25F);
  for (size_t i = 1; i < dashes.size(); i += 2)
    context.paint.line(dashes[i - 1], dashes[i], 0.07F, color.faded(0.8F));

  const Painter paint = context.paint.withOpacity(view.solidity);
  const Vec ahead = unit(slideOf(block)) * 0.24F;
  paint.circle(view.centre, 0.62F, kPlate.faded(0.85F));
  paint.line(view.centre - ahead * 1.2F, view.centre + ahead * 0.2F, 0.12F, color);
  paint.fill(std::array{view.centre + ahead * 1.45F, view.centre + normal(ahead) * 0.9F,
                        view.centre - normal(ahead) * 0.9F},
             color);
  paint.ring(view.centre, 0.48F, 0.1F, kWhite.faded(0.2F));
  if (view.strain > 0.03F)
    paint.arc(view.centre, 0.48F, -kPi / 2, std::min(view.strain, 1.F) * 2 * kPi, 0.14F,
              view.strain >= 1 ? kWhite : color);
}

void Machines::drawSluice(const DrawContext& context, const Thing& sluice, const View& view) {
  const Painter paint = context.paint.withOpacity(view.solidity);
  drawBody(paint, view.body, rgb(0x5c6f94));
  for (const Vec at : spaced(closed(view.body.outline), 0.3F, 0.7F)) paint.circle(at, 0.075F, rgb(0xe4ebf8));
  // Its track shows where it will be.
  paint.stroke(closed(pathInMetres(sluice.outline)), 0.05F, kIron.faded(0.7F));
}

/// A dial runs down to its next move. It is green while it is open, amber just before it shuts, and then red.
void Machines::drawSluiceSign(const DrawContext& context, const Mover& sluice, const View& view) {
  const Thing& thing = *sluice.thing;
  const int32_t phase = phaseOf(thing, context.state.ticks);
  const int32_t open = thing.period - thing.shut;
  const float left =
      phase < open ? real(open - phase) / real(open) : real(thing.period - phase) / real(thing.shut);
  const Color color = phase >= open                       ? kAlarm
                      : phase >= open - kClamWarningTicks ? rgb(0xffc24b)
                                                          : rgb(0x9dffc4);
  context.paint.circle(view.centre, 0.42F, kPlate.faded(0.85F));
  context.paint.arc(view.centre, 0.26F, -kPi / 2, left * 2 * kPi, 0.16F, color);
  if (sluice.pinch) context.paint.ring(view.centre, 0.6F, 0.1F, kAlarm);
}

void Machines::drawMill(const DrawContext& context, const Thing& mill, const View& view) {
  const Painter paint = context.paint.withOpacity(view.solidity);
  paint.ring(view.centre, metres(mill.radius), 0.04F, kWhite.faded(0.25F));
  drawBody(paint, view.body, kWood);
  paint.circle(view.centre, 0.5F, kIron);
}

void Machines::drawBodies(const DrawContext& context) const {
  for (size_t i = 0; i < views_.size(); ++i) {
    const Thing& thing = *context.state.movers[i].thing;
    if (!reachOf(thing).overlaps(context.view)) continue;
    (thing.kind == Kind::Block    ? drawBlock
     : thing.kind == Kind::Sluice ? drawSluice
                                  : drawMill)(context, thing, views_[i]);
  }
}

void Machines::drawUnshaded(const DrawContext& context) const {
  for (size_t i = 0; i < views_.size(); ++i) {
    const Mover& mover = context.state.movers[i];
    const Thing& thing = *mover.thing;
    drawLink(context, metres(centreOf(thing)) + slideOf(thing), thing.opens, colorOf(thing).faded(0.75F));
    if (!reachOf(thing).overlaps(context.view)) continue;
    if (thing.kind == Kind::Block) drawBlockSigns(context, thing, views_[i]);
    if (thing.kind == Kind::Sluice) drawSluiceSign(context, mover, views_[i]);
    if (thing.kind == Kind::Mill)
      drawTurnSign(context.paint, views_[i].centre, thing.spin < 0 ? -1 : 1, 0.7F, rgb(0xffe9a8));
  }
}

void Machines::addLights(const State& state, Lights& lights) const {
  for (size_t i = 0; i < views_.size(); ++i) {
    const Rect bounds = views_[i].body.bounds;
    if (state.movers[i].rock) lights.solids.push_back(&views_[i].body);
    lights.glows.push_back(
        {views_[i].centre, 1.5F + 0.7F * std::max(bounds.w, bounds.h), kWhite.faded(0.5F)});
  }
}

}  // namespace clew::dive
