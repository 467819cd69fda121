#include "games/dive/screen/world/props.hpp"

#include <array>
#include <utility>

#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/movers.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "games/dive/screen/world/scatter.hpp"
#include "games/dive/screen/world/signs.hpp"
#include "ui/draw/motion.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr Color kBellLight = rgb(0xbfffe0);

/// Draws streaks that move with the flow, each from its own starting point.
void drawCurrent(const DrawContext& context, const Current& current) {
  const Vec flow = metres(Fixed2{current.thing->dx, current.thing->dy}) * kTicksPerSecond;
  const Rect area = boundsOf(pathInMetres(current.thing->outline)).intersection(context.view.inset(-3));
  if (area.w <= 0 || area.h <= 0) return;
  forSquares(area, 1.5F, [&](Vec home, core::Random& random) {
    const float age = std::fmod(context.time * 0.7F + between(random, 0, 1), 1.F);
    const Vec at = home + flow * (age * 1.4F - 0.7F);
    if (!current.area.inside(toPoint(at)) || context.state.world().inside(toPoint(at))) return;
    context.paint.line(at, at - flow * 0.25F, 0.05F, rgb(0xd8f4ff).faded(0.6F * std::sin(age * kPi)));
  });
}

void drawBell(const DrawContext& context, const Bell& bell) {
  const Vec at = metres(bell.thing->at) + Vec{0, 0.08F * std::sin(context.time * 1.4F)};
  if (!context.shows(at)) return;
  context.paint.ring(metres(bell.thing->at), metres(kHomeRadius), 0.04F,
                     kBellLight.faded(bell.reached ? 0.4F : 0.2F));
  context.paint.sprite("bell", at - Vec{0, 0.3F}, 1.9F);
  if (bell.reached) context.paint.sprite("icon-check", at + Vec{0.85F, -0.85F}, 0.55F, kBellLight);
}

}  // namespace

Props::Props(const State& state) : wheelAngles_(state.wheels.size()), hoseOut_(state.hoseOut()) {
  for (const Gate& gate : state.gates)
    gates_.push_back({rockOf(gate.thing->outline, Kind::Gate), gate.open ? 0.F : 1.F});
  for (const Anemone& anemone : state.anemones)
    anemones_.push_back({outwardAt(state, anemone.thing->at), isLit(state, anemone) ? 1.F : 0.F});
}

void Props::update(const State& state, float seconds) {
  for (size_t i = 0; i < gates_.size(); ++i) {
    if (state.gates[i].open) gates_[i].solidity = std::max(0.F, gates_[i].solidity - seconds * 1.5F);
  }
  for (size_t i = 0; i < anemones_.size(); ++i)
    anemones_[i].glow =
        mix(anemones_[i].glow, isLit(state, state.anemones[i]) ? 1.F : 0.F, approach(seconds, 0.09F));
  const float run = metres(state.hoseOut() - std::exchange(hoseOut_, state.hoseOut()));
  for (size_t i = 0; i < wheelAngles_.size(); ++i) {
    if (holds(state.wheels[i].loop))
      wheelAngles_[i] += std::abs(run) * (state.wheels[i].loop > 0 ? 1.F : -1.F);
  }
}

void Props::drawGate(const DrawContext& context, size_t index) const {
  const GateView& gate = gates_[index];
  if (gate.solidity == 0 || !gate.rock.bounds.overlaps(context.view)) return;
  const auto& anemones = context.state.anemones;
  const bool isVine = std::any_of(anemones.begin(), anemones.end(), [&](const Anemone& a) {
    return a.thing->opens == static_cast<int32_t>(index);
  });
  const Painter paint = context.paint.withOpacity(gate.solidity);
  std::vector<Vec> outline = gate.rock.outline;
  paint.fill(outline, isVine ? rgb(0x1d6b52) : rgb(0x56627a));
  outline.push_back(outline.front());
  paint.stroke(outline, 0.12F, isVine ? rgb(0x4fcf8a) : rgb(0xb4c0d8));
  // A vine has leaves along its outline, and a hatch has rivets.
  int count = 0;
  for (const Vec at : spaced(outline, 0.2F, 0.55F)) {
    if (!context.shows(at, 1)) continue;
    const float lean = real(++count) * 2.4F + 0.2F * std::sin(context.time + at.x);
    if (isVine) paint.line(at, at + polar(lean, 0.26F), 0.2F, count % 2 == 0 ? rgb(0x3fb578) : rgb(0x7bdc7a));
    if (!isVine) paint.circle(at, 0.09F, rgb(0xe4ebf8));
  }
}

void Props::drawGateSign(const DrawContext& context, size_t index) const {
  const Vec centre = centreOfGate(index);
  if (!context.shows(centre) || gates_[index].solidity == 0) return;
  const Painter paint = context.paint.withOpacity(gates_[index].solidity);
  const auto gate = static_cast<int32_t>(index);
  for (const Wheel& wheel : context.state.wheels) {
    if (wheel.thing->opens == gate || wheel.thing->opensBack == gate)
      drawTurnSign(paint, centre, wheel.thing->opens == gate ? 1 : -1, 0.9F, hatchOf(gate));
  }
  // The gate shows a round bud for each of its anemones, and a square one for each of its blocks.
  std::vector<std::pair<bool, float>> buds;
  for (size_t i = 0; i < anemones_.size(); ++i) {
    if (context.state.anemones[i].thing->opens == gate) buds.emplace_back(true, anemones_[i].glow);
  }
  for (const Mover& block : context.state.movers) {
    if (block.thing->opens == gate) buds.emplace_back(false, hasArrived(block) ? 1.F : 0.F);
  }
  std::sort(buds.rbegin(), buds.rend());
  for (size_t i = 0; i < buds.size(); ++i) {
    const auto [isRound, glow] = buds[i];
    const Vec at = centre + Vec{(real(i) - real(buds.size() - 1) / 2) * 0.72F, 0};
    const Color color = isRound ? lanternOf(gate) : hatchOf(gate);
    const float corner = isRound ? 0.5F : 0.12F;
    paint.roundRect(Rect::around(at, 0.62F, 0.62F), 0.62F * corner, kPlate);
    paint.roundOutline(Rect::around(at, 0.58F, 0.58F), 0.58F * corner, 0.07F, color);
    paint.roundRect(Rect::around(at, 0.52F * glow, 0.52F * glow), 0.52F * glow * corner,
                    mix(color, kWhite, 0.4F));
  }
}

void Props::drawAnemone(const DrawContext& context, size_t index) const {
  const Thing& thing = *context.state.anemones[index].thing;
  const auto [outward, glow] = anemones_[index];
  const Vec at = metres(thing.at);
  const Color lit = lanternOf(thing.opens);
  drawLink(context, at, thing.opens, lit.faded(0.75F + 0.25F * glow));
  if (!context.shows(at)) return;
  const Color color = mix(mix(lit, rgb(0x2a3050), 0.5F), mix(lit, kWhite, 0.35F), glow);
  context.paint.withBlend(Blend::Add).glow(at, 1 + glow, lit.faded(0.15F + 0.45F * glow));
  for (int i = -3; i <= 3; ++i) {
    const float angle = angleOf(outward) + real(i) * (0.24F + 0.16F * glow);
    const float sway = 0.3F * std::sin(context.time * (1.5F + glow) + real(i));
    const Vec knee = at + polar(angle, 0.42F + 0.14F * glow);
    const Vec tip = knee + polar(angle + sway, 0.26F + 0.2F * glow);
    context.paint.stroke(std::array{at, knee, tip}, 0.08F, color);
    context.paint.circle(tip, 0.07F + 0.03F * glow, mix(lit, kWhite, glow));
  }
  context.paint.sprite("lantern-bulb", at, 0.85F, color, angleOf(outward) + kPi / 2);
}

void Props::drawWheelSigns(const DrawContext& context, const Wheel& wheel) const {
  const Vec at = metres(wheel.thing->at);
  for (const int turn : {1, -1}) {
    const int32_t gate = turn > 0 ? wheel.thing->opens : wheel.thing->opensBack;
    if (!isShut(context.state, gate)) continue;
    const Color color = hatchOf(gate);
    drawLink(context, at, gate, color.faded(wheel.loop * turn > 2 ? 1 : 0.75F));
    if (!context.shows(at)) continue;
    drawTurnSign(context.paint, at + unit(centreOfGate(static_cast<size_t>(gate)) - at) * 2.5F, turn, 0.7F,
                 color);
    if (wheel.loop * turn >= 0) drawLoopGauge(context.paint, at, wheel.loop, color);
  }
}

void Props::drawBodies(const DrawContext& context) const {
  for (const Current& current : context.state.currents) drawCurrent(context, current);
  for (size_t i = 0; i < gates_.size(); ++i) drawGate(context, i);
  for (size_t i = 0; i < wheelAngles_.size(); ++i)
    context.paint.sprite("wheel", metres(context.state.wheels[i].thing->at), 2.5F, kWhite, wheelAngles_[i]);
}

void Props::drawUnshaded(const DrawContext& context) const {
  for (const Bell& bell : context.state.bells) drawBell(context, bell);
  for (size_t i = 0; i < anemones_.size(); ++i) drawAnemone(context, i);
  for (const Wheel& wheel : context.state.wheels) drawWheelSigns(context, wheel);
  for (size_t i = 0; i < gates_.size(); ++i) drawGateSign(context, i);
}

void Props::addLights(const State& state, Lights& lights) const {
  for (size_t i = 0; i < anemones_.size(); ++i) {
    const Thing& thing = *state.anemones[i].thing;
    lights.glows.push_back(
        {metres(thing.at), 6, mix(lanternOf(thing.opens), kWhite, 0.4F).faded(0.7F * anemones_[i].glow)});
  }
  for (const Bell& bell : state.bells)
    lights.glows.push_back({metres(bell.thing->at), 4, kBellLight.faded(0.5F)});
  for (const Wheel& wheel : state.wheels)
    lights.glows.push_back({metres(wheel.thing->at), 2.6F, kWhite.faded(0.5F)});
  for (size_t i = 0; i < gates_.size(); ++i) {
    if (!state.gates[i].open) lights.solids.push_back(&gates_[i].rock);
    lights.glows.push_back({centreOfGate(i), 3, kWhite.faded(0.35F * gates_[i].solidity)});
  }
}

}  // namespace clew::dive
