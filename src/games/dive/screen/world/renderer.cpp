#include "games/dive/screen/world/renderer.hpp"

#include "core/bytes.hpp"
#include "games/dive/screen/world/scatter.hpp"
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
constexpr float kTrackStep = 0.1F;
constexpr size_t kTrackPoints = 80;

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
    : story_(&story),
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
  pose_.at = focus_ = before_ = now_ = metres(state.diver());
  pose_.gaze = radians(state.facing);
  pose_.fright = 0;
  ride_ = state.count(Kind::Lamp, Item::Place::Carried) > 0 ? 1 : 0;
  track_ = {now_};
  bubbles_.clear();
  sparks_.clear();
}

void Renderer::observe(const State& state, const Events& events) {
  before_ = now_;
  now_ = metres(state.diver());
  if (length(now_ - track_.front()) > kTrackStep) track_.push_front(now_);
  if (track_.size() > kTrackPoints) track_.pop_back();

  if (events.struck) sparks_.add({Shape::Spark, metres(state.hook.tip), kGold, 8, 4, 0.05F, 0.35F});
  if (events.taken) sparks_.add({Shape::Chip, now_, kGold, 14, 4, 0.11F, 0.8F});
  if (events.stung) sparks_.add({Shape::Spark, now_, rgb(0xff8fae), 16, 6, 0.07F, 0.45F});
  if (events.stung || events.blackout)
    bubbles_.add({Shape::Bubble, now_, rgb(0xd8f8ff), 14, 4, 0.2F, 2, {0, -4}});
  if (events.gateOpened)
    sparks_.add({Shape::Chip, props_.centreOfGate(*events.gateOpened), rgb(0xbfffe0), 40, 7, 0.15F, 1.3F});
  if (events.delivered) {
    crab_.joy = 1;
    sparks_.add({Shape::Chip,
                 state.isHome() ? Vec{now_.x, surface_ - 0.8F} : now_,
                 kGold,
                 30,
                 8,
                 0.13F,
                 1.3F,
                 {0, 2}});
  }
}

void Renderer::update(const State& state, float seconds, float fraction, bool reducedMotion) {
  pose_.time += reducedMotion ? 0 : seconds;
  pose_.at = mix(before_, now_, fraction);
  pose_.velocity = mix(pose_.velocity, metres(state.velocity) * kTicksPerSecond, approach(seconds, 0.08F));
  pose_.gaze += std::remainder(radians(state.facing) - pose_.gaze, 2 * kPi) * approach(seconds, 0.06F);
  const float speed = length(pose_.velocity);
  pose_.stroke += seconds * (state.winch.ticks > 0 ? 2 : 3 + 3 * std::min(speed, 5.F));
  pose_.fright =
      mix(pose_.fright, 1 - progress(real(state.air), 0, kFullAir * 0.6F), approach(seconds, 0.25F));
  pose_.dazed = state.winch.hauling || state.invulnerableTicks > kTicksPerSecond / 2;
  crab_.joy = std::max(0.F, crab_.joy - seconds / 1.8F);
  crab_.worry = mix(crab_.worry, state.air < kFullAir ? 1.F : 0.F, approach(seconds, 0.6F));
  crab_.pump += reducedMotion ? 0 : seconds * (4.2F + 8 * crab_.worry);
  ride_ =
      std::clamp(ride_ + seconds * (state.count(Kind::Lamp, Item::Place::Carried) > 0 ? 1.5F : -1), 0.F, 1.F);
  fraction_ = fraction;
  props_.update(state, seconds);
  hazards_.update(state, seconds);

  // The camera leads the diver, so that more is seen ahead than behind.
  const Vec lead = reducedMotion ? Vec{} : unit(pose_.velocity) * std::min(speed * 0.45F, 4.F);
  focus_ = mix(focus_, pose_.at + lead, approach(seconds, 0.2F));
  if (const Vec lag = focus_ - pose_.at; length(lag) > kMostLag) focus_ = pose_.at + unit(lag) * kMostLag;

  untilBreath_ -= seconds * (1 + speed * 0.6F);
  if (untilBreath_ < 0 && !reducedMotion && !state.pinch()) {
    untilBreath_ = 1;
    bubbles_.add(
        {Shape::Bubble, pose_.at - Vec{0, 0.5F}, rgb(0xd8f8ff).faded(0.8F), 3, 1, 0.11F, 2.2F, {0, -4}});
  }
  bubbles_.update(seconds);
  sparks_.update(seconds);
  if (reducedMotion) sparks_.clear();
}

Matrix Renderer::camera(Rect rect, float scale) const {
  // The camera shows no more sky than the raft needs.
  const float half = rect.h / scale / 2;
  const Vec focus{focus_.x, std::max(focus_.y, surface_ - std::min(half * 0.72F, 7.2F) + half)};
  return Matrix::move(rect.centre()) * Matrix::scale(scale) * Matrix::move(focus * -1);
}

std::vector<Vec> Renderer::hosePath(const State& state) const {
  std::vector<Vec> path = pathInMetres(state.hose.slack());
  // The drawn hose starts at the winch, and ends at the diver's interpolated position.
  path.back() = pose_.at;
  path.insert(path.begin(), Vec{metres(state.cave->base.x), surface_ + 0.2F});
  return path;
}

Vec Renderer::behind(float distance) const {
  std::vector<Vec> path{pose_.at};
  path.insert(path.end(), track_.begin() + 1, track_.end());
  const std::vector<Vec> found = spaced(path, distance, 1e6F);
  return found.empty() ? path.back() : found.front();
}

void Renderer::drawCargo(const Painter& paint, const State& state) const {
  Vec last = pose_.at;
  float distance = 0;
  for (const Item& item : state.items) {
    if (item.place == Item::Place::Hooked) drawFind(paint, *story_, item.kind, metres(state.hook.tip));
    if (item.place != Item::Place::Carried) continue;
    const Vec at = item.kind == Kind::Lamp ? mix(metres(item.at), pose_.at + Vec{0, 1.3F}, easeInOut(ride_))
                                           : behind(distance += 1);
    paint.line(last, at, 0.035F, rgb(0xf3e3b8));
    if (item.kind == Kind::Lamp) paint.withBlend(Blend::Add).glow(at, 3.2F, kGold.faded(0.55F * ride_));
    drawFind(paint, *story_, item.kind, at, 0.25F * std::sin(pose_.time * 3 + distance));
    last = at;
  }
}

void Renderer::drawGlints(const Painter& paint, const State& state) const {
  const Painter light = paint.withBlend(Blend::Add);
  for (const Item& item : state.items) {
    if (item.place != Item::Place::Lying) continue;
    const Vec at = metres(item.at);
    const Color color = item.kind == Kind::Pearl ? rgb(0xe6d4ff) : kGold;
    const float twinkle = 0.5F + 0.5F * std::sin(pose_.time * 2.4F + at.x);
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
    drawWaves(paint, shoreToShore_.intersection(context.view.inset(-1)), pose_.time);
  drawSpecks(paint, context.view, surface_, pose_.time);
  drawSwimmers(context, pose_.at);
  seabed_.drawKelp(paint, context.view, pose_.time, pose_.at);
}

void Renderer::drawRaft(const Painter& paint, const State& state) const {
  std::vector<const char*> finds;
  for (const Item& item : state.items) {
    if (item.place == Item::Place::Delivered) finds.push_back(story_->artOf(item.kind));
  }
  CrabPose pose = crab_;
  pose.at = {metres(state.cave->base.x), surface_ + swell(metres(state.cave->base.x), pose_.time) * 0.6F};
  pose.time = pose_.time;
  pose.winch = metres(state.hoseOut()) * 1.2F;
  pose.joy = std::min(1.F, crab_.joy * 3);
  if (lighthouseLit_) drawBeacon(paint, {pose.at.x, surface_}, pose_.time);
  drawCrab(paint, pose, finds);
}

Lights Renderer::lightsOf(const State& state, const std::vector<Vec>& pulses, float brightness) const {
  Lights lights{pose_.at, pose_.gaze, 1 - 0.6F * pose_.fright, biomeOf(*state.cave).sky.daylight,
                surface_, brightness};
  for (const Vec pulse : pulses) lights.glows.push_back({pulse, 1.7F, rgb(0x5fe6ff).faded(0.3F)});
  for (const Item& item : state.items) {
    if (item.kind == Kind::Pearl || item.place != Item::Place::Lying) continue;
    lights.glows.push_back({metres(item.at), item.kind == Kind::Lamp ? 5.F : 1.8F, kGold.faded(0.6F)});
  }
  lights.glows.push_back({pose_.at, 16, rgb(0xfff0c8).faded(ride_)});
  props_.addLights(state, lights);
  Hazards::addLights(state, lights);
  return lights;
}

void Renderer::draw(const Painter& paint, Rect rect, float scale, const State& state,
                    float brightness) const {
  const Matrix toScreen = camera(rect, scale);
  const Painter world = paint.with(toScreen).aligned();
  const Rect view = Matrix::scale(1 / scale)(rect.moved(toScreen.origin * -1));
  const DrawContext context{world, view, state, pose_.time, real(state.ticks - 1) + fraction_};
  std::vector<Vec> hose = hosePath(state);
  const size_t reached = hazards_.pinch(state, hose);
  std::vector<Vec> pulses =
      spaced(std::span(hose).first(reached), std::fmod(pose_.time * kPulseSpeed, kPulseGap), kPulseGap);
  std::erase_if(pulses, [&](Vec pulse) { return !context.shows(pulse, 2); });

  drawSetting(context);
  props_.drawBodies(context);
  Hazards::drawBodies(context);
  for (const Item& item : state.items) {
    if (item.place == Item::Place::Lying) drawFind(world, *story_, item.kind, metres(item.at));
  }
  bubbles_.draw(world.withClip({view.x, surface_, view.w, view.bottom() - surface_}));
  drawDarkness(world, view, seabed_, lightsOf(state, pulses, brightness));

  // The rest is drawn over the darkness, since it shines by itself or is always in the lamp's light.
  drawGlints(world, state);
  props_.drawUnshaded(context);
  drawHose(world, hose, reached, pulses, 1 - progress(metres(state.hoseLeft()), 0.2F, 2.5F));
  hazards_.drawUnshaded(context);
  if (view.y < surface_ + 1) drawRaft(world, state);
  if (state.hook.phase != Hook::Phase::Stowed) drawHook(world, pose_.at, metres(state.hook.tip));
  drawCargo(world, state);
  drawDiver(world, pose_);
  sparks_.draw(world);
}

}  // namespace clew::dive
