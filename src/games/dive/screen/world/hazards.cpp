#include "games/dive/screen/world/hazards.hpp"

#include <array>

#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/creatures.hpp"
#include "ui/draw/motion.hpp"

namespace clew::dive {

using namespace ui;
using Phase = Eel::Phase;

namespace {

constexpr float kClamSize = 2.1F;
constexpr float kEelJoint = 0.2F;
constexpr size_t kEelJoints = 20;

/// Rises from 0 to 1 just before a clam shuts, and is 0 at any other time.
float warningOf(const Thing& clam, int32_t ticks) {
  if (isShut(clam, ticks) || clam.shut == 0) return 0;
  return progress(real(phaseOf(clam, ticks)), real(clam.period - clam.shut - kClamWarningTicks),
                  kClamWarningTicks);
}

/// The transform that turns a right-facing sprite to face `way`, without it ever being upside down.
Matrix facing(Vec at, Vec way) {
  return Matrix::move(at) * Matrix::rotate(angleOf(way)) * Matrix::scale(1, way.x < 0 ? -1 : 1);
}

void drawJelly(const DrawContext& context, const Thing& jelly) {
  const float swing = std::sin((context.ticks + real(jelly.phase)) / real(jelly.period) * 2 * kPi);
  const Vec at = metres(jelly.at) + metres(Fixed2{jelly.dx, jelly.dy}) * swing;
  if (!context.shows(at)) return;
  const float beat = std::sin(context.time * 3 + metres(jelly.at.x));
  context.paint.withBlend(Blend::Add).glow(at, 1.3F, kAlarm.faded(0.35F));
  for (int i = -2; i <= 2; ++i) {
    std::array<Vec, 5> tentacle;
    for (size_t joint = 0; joint < tentacle.size(); ++joint) {
      const float down = real(joint) * 0.17F;
      tentacle[joint] =
          at +
          Vec{real(i) * 0.14F + 0.14F * down * std::sin(context.time * 3 - down * 6 + real(i)), down + 0.05F};
    }
    context.paint.stroke(tentacle, 0.05F, rgb(0xffb8d2).faded(0.8F));
  }
  context.paint.with(Matrix::move(at) * Matrix::scale(1 + 0.06F * beat, 1 - 0.06F * beat))
      .sprite("jelly", {0, 0.05F}, 1.25F);
}

}  // namespace

Hazards::Hazards(const State& state) {
  for (const Clam& clam : state.clams)
    clams_.push_back({outwardAt(state, clam.thing->at), isShut(*clam.thing, state.ticks) ? 0.F : 1.F});
  for (const Eel& eel : state.eels) eels_.push_back({outwardAt(state, eel.thing->at), {metres(eel.at)}});
}

void Hazards::update(const State& state, float seconds) {
  for (size_t i = 0; i < clams_.size(); ++i) {
    const Clam& clam = state.clams[i];
    const bool shut = isShut(*clam.thing, state.ticks);
    const float gape = shut ? 0 : 0.7F + 0.5F * warningOf(*clam.thing, state.ticks);
    clams_[i].gape = mix(clams_[i].gape, gape, approach(seconds, shut ? 0.025F : 0.15F));
    clams_[i].grip =
        mix(clams_[i].grip, clam.pinch ? 1.F : 0.F, approach(seconds, clam.pinch ? 0.025F : 0.12F));
  }
  for (size_t i = 0; i < eels_.size(); ++i) {
    const Eel& eel = state.eels[i];
    std::deque<Vec>& body = eels_[i].body;
    eels_[i].opacity = mix(eels_[i].opacity, eel.phase == Phase::Gone ? 0.F : 1.F, approach(seconds, 0.2F));
    if (eel.phase == Phase::Asleep || eel.phase == Phase::Waking) body = {metres(eel.thing->at)};
    if (length(metres(eel.at) - body.front()) > kEelJoint) body.push_front(metres(eel.at));
    if (body.size() > kEelJoints) body.pop_back();
  }
}

Vec Hazards::mouthOf(const State& state, size_t clam) const {
  return metres(state.clams[clam].thing->at) + clams_[clam].outward * 0.55F;
}

size_t Hazards::pinch(const State& state, std::vector<Vec>& hose) const {
  constexpr float kBentPoints = 9;
  size_t reached = hose.size();
  const auto nearestTo = [&hose](Vec place) {
    return std::min_element(hose.begin(), hose.end(),
                            [place](Vec a, Vec b) { return length(a - place) < length(b - place); });
  };
  for (const Mover& mover : state.movers) {
    if (mover.pinch)
      reached = std::min(
          reached,
          static_cast<size_t>(nearestTo(metres(pointAlong(state, *mover.pinch))) - hose.begin()) + 1);
  }
  for (size_t i = 0; i < clams_.size(); ++i) {
    if (clams_[i].grip < 0.02F) continue;
    const Vec mouth = mouthOf(state, i);
    const auto nearest = nearestTo(mouth);
    const Vec pull = (mouth - *nearest) * clams_[i].grip;
    const auto bitten = static_cast<size_t>(nearest - hose.begin());
    for (size_t point = 1; point + 1 < hose.size() && length(pull) < 3; ++point)
      hose[point] += pull * std::max(0.F, 1 - std::abs(real(point) - real(bitten)) / kBentPoints);
    if (state.clams[i].pinch) reached = std::min(reached, bitten + 1);
  }
  return reached;
}

void Hazards::drawClam(const DrawContext& context, size_t index) const {
  const Thing& thing = *context.state.clams[index].thing;
  const ClamView& clam = clams_[index];
  if (!context.shows(metres(thing.at))) return;
  const float shiver = 0.05F * std::sin(context.time * 30) * warningOf(thing, context.state.ticks);
  const Painter hinge = context.paint.with(facing(metres(thing.at) - clam.outward * 0.45F, clam.outward));
  const Vec middle{kClamSize * 0.38F, 0};
  hinge.with(Matrix::rotate(0.25F * clam.gape)).sprite("clam-low", middle, kClamSize);
  hinge.with(Matrix::rotate(-0.45F * clam.gape + shiver)).sprite("clam-top", middle, kClamSize);
}

/// A ring closes in on a clam that is about to shut, and runs down while it holds the hose.
void Hazards::drawClamSign(const DrawContext& context, size_t index) const {
  const Clam& clam = context.state.clams[index];
  const Thing& thing = *clam.thing;
  const Vec at = metres(thing.at) + clams_[index].outward * 0.2F;
  if (!context.shows(at)) return;
  const float warning = warningOf(thing, context.state.ticks);
  if (warning > 0)
    context.paint.ring(at, metres(kClamReach) + 1.2F * (1 - warning), 0.09F, kAlarm.faded(warning));
  if (!clam.pinch) return;
  const float left = real(thing.period - phaseOf(thing, context.state.ticks)) / real(thing.shut);
  context.paint.arc(at, metres(kClamReach), -kPi / 2, left * 2 * kPi, 0.13F, kAlarm);
}

void Hazards::drawEel(const DrawContext& context, size_t index) const {
  const Eel& eel = context.state.eels[index];
  const EelView& view = eels_[index];
  const Vec lair = metres(eel.thing->at);
  if (context.shows(lair)) context.paint.circle(lair - view.outward * 0.35F, 0.55F, rgb(0x05060f));
  if (!context.shows(metres(eel.at), 6) || view.opacity < 0.02F) return;
  const Painter paint = context.paint.withOpacity(view.opacity);
  if (view.body.size() < 3) {
    const float out = eel.phase == Phase::Asleep ? 0 : easeBack(progress(real(eel.age), 0, 20));
    const Vec head =
        metres(eel.at) + view.outward * (0.5F * out - 0.15F + 0.05F * std::sin(context.time * 2));
    paint.line(lair - view.outward * 0.35F, head, 0.42F, rgb(0x6f9b3c).faded(out));
    paint.with(facing(head, view.outward))
        .sprite("eel-head", {0.2F, 0}, 1.25F, kWhite.faded(0.5F + 0.5F * out));
    return;
  }
  std::vector<Vec> spine{metres(eel.at)};
  for (size_t i = 1; i < view.body.size(); ++i) {
    const float wave = 0.16F * std::min(1.F, real(i) / 4) * std::sin(context.time * 8 - real(i) * 0.7F);
    spine.push_back(view.body[i] + normal(unit(view.body[i] - view.body[i - 1])) * wave);
  }
  for (const auto& [extra, color] : {std::pair{0.12F, kAlarm}, {0.F, rgb(0x6f9b3c)}}) {
    for (size_t i = 1; i < spine.size(); ++i)
      paint.line(spine[i - 1], spine[i], 0.45F * std::sqrt(1 - real(i) / kEelJoints) + extra, color);
  }
  for (size_t i = 2; i + 3 < spine.size(); i += 2) paint.circle(spine[i], 0.07F, rgb(0xc5d878));
  paint.with(facing(spine[0], unit(spine[0] - spine[2]))).sprite("eel-head", {0.25F, 0}, 1.25F);
}

void Hazards::drawBodies(const DrawContext& context) {
  for (const Thing* stinger : context.state.stingers) {
    if (stinger->kind == Kind::Urchin)
      context.paint.sprite("urchin", metres(stinger->at), 1.15F + 0.04F * std::sin(context.time * 2));
  }
}

void Hazards::drawUnshaded(const DrawContext& context) const {
  for (size_t i = 0; i < clams_.size(); ++i) {
    drawClam(context, i);
    drawClamSign(context, i);
  }
  for (const Thing* stinger : context.state.stingers) {
    if (stinger->kind == Kind::Jelly) drawJelly(context, *stinger);
  }
  for (size_t i = 0; i < eels_.size(); ++i) drawEel(context, i);
}

void Hazards::addLights(const State& state, Lights& lights) {
  for (const Thing* stinger : state.stingers)
    lights.glows.push_back({metres(placeOf(*stinger, state.ticks)), 1.8F, rgb(0xffc4d4).faded(0.55F)});
}

}  // namespace clew::dive
