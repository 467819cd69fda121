#include "games/dive/screen/world/renderer.hpp"

#include "core/bytes.hpp"
#include "games/dive/rules/buddy.hpp"
#include "games/dive/screen/world/scatter.hpp"
#include "games/dive/screen/world/signs.hpp"
#include "games/dive/screen/world/water.hpp"
#include "ui/draw/motion.hpp"
#include "ui/draw/tiled_picture.hpp"

namespace clew::dive {

using namespace ui;
using Shape = Particles::Shape;

namespace {

constexpr Color kAir = rgb(0x7ff0ff);
constexpr Color kGold = rgb(0xffd98a);
constexpr int kFirstTileLayer = 100;
constexpr float kTileSide = 3.2F;
constexpr float kPulseGap = 2.4F;
constexpr float kPulseSpeed = 3.6F;
/// The furthest that the camera may lag, in metres, so that it keeps up with the winch.
constexpr float kMostLag = 2.8F;

/// The open surface on both sides of the raft.
Rect shoreToShore(const State& state) {
  const rope::Point raft{state.cave->base.x, state.cave->surface()};
  const auto shore = [&](int32_t x) {
    return metres(state.world().cast(raft, {x, raft.y}).value_or(rope::Point{x, 0}).x);
  };
  const float left = shore(-kCaveLimit) + 0.1F;
  return {left, metres(raft.y) - 0.25F, shore(kCaveLimit) - 0.1F - left, 0.5F};
}

/// Air reaches the first `reached` points. Past them the hose is dull and flat.
void drawHose(const Painter& paint, std::span<const Vec> path, size_t reached, const std::vector<Vec>& pulses,
              float strain) {
  if (reached < path.size()) paint.stroke(path.subspan(reached - 1), 0.09F, rgb(0x8a7f96));
  paint.stroke(path.first(reached), 0.15F, mix(rgb(0x0f5066), rgb(0x7a3418), strain));
  paint.stroke(path.first(reached), 0.06F, mix(kAir, rgb(0xffa46b), strain).faded(0.75F));
  const Painter light = paint.withBlend(Blend::Add);
  for (const Vec pulse : pulses) light.glow(pulse, 0.5F, kAir.faded(0.8F));
  for (const Vec pulse : pulses) paint.circle(pulse, 0.075F, rgb(0xeaffff));
}

}  // namespace

Renderer::Renderer(const State& state, const Story& story)
    : story_(story),
      seabed_(*state.cave),
      props_(state),
      hazards_(state),
      stamp_(core::ByteWriter().text(formatCave(*state.cave)).hash()),
      surface_(metres(state.cave->surface())),
      shoreToShore_(shoreToShore(state)) {
  jump(state);
}

void Renderer::jump(const State& state) {
  props_ = Props(state);
  hazards_ = Hazards(state);
  machines_ = {};
  if (!state.movers.empty()) machines_.update(state, 1, 1);
  divers_.clear();
  for (size_t i = 0; i < state.divers.size(); ++i) divers_.emplace_back(state, i);
  focus_ = diver();
  ride_ = state.count(Kind::Lamp, Item::Place::Carried) > 0 ? 1 : 0;
  crab_.worry = state.air < kFullAir ? 1 : 0;
  bubbles_.clear();
  sparks_.clear();
}

void Renderer::observe(const State& state, const Events& events) {
  for (DiverView& view : divers_) view.observe(state);
  // Events do not say whose they are, so their sparks go to the diver who has just done something.
  const Diver& last = state.divers.back();
  const bool isBuddys =
      events.stung ? last.invulnerableTicks > state.lead().invulnerableTicks
                   : state.lead().hook.phase == Hook::Phase::Stowed && last.hook.phase != Hook::Phase::Stowed;
  const Diver& actor = isBuddys ? last : state.lead();
  const Vec now = metres(actor.at());

  if (events.struck) sparks_.add({Shape::Spark, metres(actor.hook.tip), kGold, 8, 4, 0.05F, 0.35F});
  if (events.taken && state.divers.size() == 1) sparks_.add({Shape::Chip, now, kGold, 14, 4, 0.11F, 0.8F});
  if (events.stung) sparks_.add({Shape::Spark, now, rgb(0xff8fae), 16, 6, 0.07F, 0.45F});
  if (events.stung || events.blackout)
    bubbles_.add({Shape::Bubble, now, rgb(0xd8f8ff), 14, 4, 0.2F, 2, {0, -4}});
  if (events.gateOpened)
    sparks_.add({Shape::Chip, props_.centreOfGate(*events.gateOpened), rgb(0xbfffe0), 40, 7, 0.15F, 1.3F});
  if (events.delivered) {
    crab_.joy = 1;
    sparks_.add({Shape::Chip,
                 state.isHome(actor) ? Vec{now.x, surface_ - 0.8F} : now,
                 kGold,
                 30,
                 8,
                 0.13F,
                 1.3F,
                 {0, 2}});
  }
}

void Renderer::update(const State& state, float seconds, float fraction, bool reducedMotion) {
  time_ += reducedMotion ? 0 : seconds;
  for (DiverView& view : divers_) view.update(state, seconds, fraction, time_);
  crab_.joy = std::max(0.F, crab_.joy - seconds / 1.8F);
  crab_.worry = mix(crab_.worry, state.air < kFullAir ? 1.F : 0.F, approach(seconds, 0.6F));
  crab_.pump += reducedMotion ? 0 : seconds * (4.2F + 8 * crab_.worry);
  ride_ =
      std::clamp(ride_ + seconds * (state.count(Kind::Lamp, Item::Place::Carried) > 0 ? 1.5F : -1), 0.F, 1.F);
  fraction_ = fraction;
  props_.update(state, seconds);
  hazards_.update(state, seconds);
  if (!state.movers.empty()) machines_.update(state, seconds, fraction);

  // The camera leads a lone diver, so that more is seen ahead than behind. It keeps between two.
  const Vec velocity = divers_.front().pose().velocity;
  const Vec middle = mix(diver(), divers_.back().pose().at, 0.5F);
  const Vec lead =
      reducedMotion || divers_.size() > 1 ? Vec{} : unit(velocity) * std::min(length(velocity) * 0.45F, 4.F);
  focus_ = mix(focus_, middle + lead, approach(seconds, 0.2F));
  if (const Vec lag = focus_ - middle; length(lag) > kMostLag) focus_ = middle + unit(lag) * kMostLag;

  if (!reducedMotion) breathe(state, seconds);
  bubbles_.update(seconds);
  sparks_.update(seconds);
  if (reducedMotion) sparks_.clear();
}

void Renderer::breathe(const State& state, float seconds) {
  untilBreath_ -= seconds * (1 + length(divers_.front().pose().velocity) * 0.6F);
  if (untilBreath_ >= 0 || state.pinch()) return;
  untilBreath_ = 1;
  for (const DiverView& view : divers_)
    bubbles_.add({Shape::Bubble,
                  view.pose().at - Vec{0, 0.5F},
                  rgb(0xd8f8ff).faded(0.8F),
                  3,
                  1,
                  0.11F,
                  2.2F,
                  {0, -4}});
}

Matrix Renderer::camera(Rect rect, float scale) const {
  // The camera shows no more sky than the raft needs.
  const float half = rect.h / scale / 2;
  const Vec focus{focus_.x, std::max(focus_.y, surface_ - std::min(half * 0.72F, 7.2F) + half)};
  return Matrix::move(rect.centre()) * Matrix::scale(scale) * Matrix::move(focus * -1);
}

std::vector<Vec> Renderer::hosePath(const State& state) const {
  // The drawn hose starts at the winch, and each stretch ends at its diver's interpolated position.
  std::vector<Vec> path{{metres(state.cave->base.x), surface_ + 0.2F}};
  for (size_t i = 0; i < divers_.size(); ++i) {
    for (const rope::Point point : state.divers[i].hose.slack().subspan(i)) path.push_back(metres(point));
    path.back() = diver(i);
  }
  return path;
}

void Renderer::drawGlints(const Painter& paint, const State& state) const {
  const Painter light = paint.withBlend(Blend::Add);
  for (const Item& item : state.items) {
    if (item.place != Item::Place::Lying) continue;
    const Vec at = metres(item.at);
    const Color color = item.kind == Kind::Pearl ? rgb(0xe6d4ff) : kGold;
    const float twinkle = 0.5F + 0.5F * std::sin(time_ * 2.4F + at.x);
    light.glow(at, 1.2F, color.faded(0.22F + 0.12F * twinkle));
    light.sprite("sparkle", at + Vec{0.2F, -0.25F}, 0.7F, color.faded(0.35F + 0.65F * twinkle),
                 0.3F * twinkle);
    if (item.kind == Kind::Lamp) drawLoopGauge(paint, at, item.loop, kGold);
  }
}

void Renderer::drawSetting(const DrawContext& context) const {
  const Biome& biome = biomeOf(*context.state.cave);
  const auto drawStill = [&](const Painter& layer, Rect tile) {
    drawBackdrop(layer, tile, {metres(context.state.cave->base.x), surface_}, biome);
    seabed_.drawRock(layer, tile);
  };
  const Painter& paint = context.paint;
  drawTiled(paint, context.view, {kFirstTileLayer, stamp_, kTileSide, drawStill});
  if (context.view.overlaps(shoreToShore_))
    drawWaves(paint, shoreToShore_.intersection(context.view.inset(-1)), time_);
  drawSpecks(paint, context.view, surface_, time_);
  drawSwimmers(context, diver());
  seabed_.drawKelp(paint, context.view, time_, diver());
}

void Renderer::drawRaft(const Painter& paint, const State& state) const {
  std::vector<const char*> finds;
  for (const Item& item : state.items) {
    if (item.place == Item::Place::Delivered) finds.push_back(story_.artOf(item.kind));
  }
  CrabPose pose = crab_;
  pose.at = {metres(state.cave->base.x), surface_ + swell(metres(state.cave->base.x), time_) * 0.6F};
  pose.time = time_;
  pose.winch = metres(state.hoseOut()) * 1.2F;
  pose.joy = std::min(1.F, crab_.joy * 3);
  if (lighthouseLit_) drawBeacon(paint, {pose.at.x, surface_}, time_);
  drawCrab(paint, pose, finds);
}

Lights Renderer::lightsOf(const State& state, const std::vector<Vec>& pulses, float brightness) const {
  const DiverPose& pose = divers_.front().pose();
  Lights lights{pose.at,  pose.gaze, 1 - 0.6F * pose.fright, biomeOf(*state.cave).sky.daylight,
                surface_, brightness};
  for (const Vec pulse : pulses) lights.glows.push_back({pulse, 1.7F, rgb(0x5fe6ff).faded(0.3F)});
  for (const Item& item : state.items) {
    if (item.kind == Kind::Pearl || item.place != Item::Place::Lying) continue;
    lights.glows.push_back({metres(item.at), item.kind == Kind::Lamp ? 5.F : 1.8F, kGold.faded(0.6F)});
  }
  lights.glows.push_back({diver(), 16, rgb(0xfff0c8).faded(ride_)});
  if (divers_.size() > 1) lights.glows.push_back({diver(1), 7.5F, rgb(0xf0ecff).faded(0.8F)});
  props_.addLights(state, lights);
  if (!state.movers.empty()) machines_.addLights(state, lights);
  Hazards::addLights(state, lights);
  return lights;
}

void Renderer::draw(const Painter& paint, Rect rect, float scale, const State& state,
                    float brightness) const {
  const Matrix toScreen = camera(rect, scale);
  const Painter world = paint.with(toScreen).aligned();
  const Rect view = Matrix::scale(1 / scale)(rect.moved(toScreen.origin * -1));
  const DrawContext context{world, view, state, time_, real(state.ticks - 1) + fraction_};
  std::vector<Vec> hose = hosePath(state);
  const size_t reached = hazards_.pinch(state, hose);
  std::vector<Vec> pulses =
      spaced(std::span(hose).first(reached), std::fmod(time_ * kPulseSpeed, kPulseGap), kPulseGap);
  std::erase_if(pulses, [&](Vec pulse) { return !context.shows(pulse, 2); });

  drawSetting(context);
  props_.drawBodies(context);
  Hazards::drawBodies(context);
  for (const Item& item : state.items) {
    if (item.place == Item::Place::Lying) drawFind(world, story_, item.kind, metres(item.at));
  }
  // A find may lie hidden under a block.
  if (!state.movers.empty()) machines_.drawBodies(context);
  bubbles_.draw(world.withClip({view.x, surface_, view.w, view.bottom() - surface_}));
  drawDarkness(world, view, seabed_, lightsOf(state, pulses, brightness));

  // The rest is drawn over the darkness, since it shines by itself or is always in the lamp's light.
  drawGlints(world, state);
  props_.drawUnshaded(context);
  if (!state.movers.empty()) machines_.drawUnshaded(context);
  drawHose(world, hose, reached, pulses,
           1 - progress(metres(stretchOf(*state.cave, 0) - state.lead().hose.length()), 0.2F, 2.5F));
  hazards_.drawUnshaded(context);
  if (view.y < surface_ + 1) drawRaft(world, state);
  for (const DiverView& each : divers_) each.draw(world, state, story_, ride_);
  sparks_.draw(world);
}

}  // namespace clew::dive
