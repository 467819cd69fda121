#include "games/dive/screen/scene.hpp"

#include "core/bytes.hpp"
#include "games/dive/screen/lighting.hpp"
#include "games/dive/screen/water.hpp"
#include "ui/motion.hpp"
#include "ui/tiled_picture.hpp"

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
constexpr float kTrackStep = 0.1F;
constexpr size_t kTrackPoints = 80;

/// Points `gap` apart along a path, the first of them `first` from its start.
std::vector<Vec> spaced(const std::vector<Vec>& path, float first, float gap) {
  std::vector<Vec> points;
  float next = first;
  for (size_t i = 1; i < path.size(); ++i) {
    const float link = length(path[i] - path[i - 1]);
    for (; next < link; next += gap) points.push_back(mix(path[i - 1], path[i], next / link));
    next -= link;
  }
  return points;
}

/// The open surface on both sides of the raft.
Rect shoreToShore(const State& state) {
  const rope::Point raft{state.cave->base.x, state.cave->surface()};
  const auto shore = [&](int32_t x) {
    return metres(state.world.cast(raft, {x, raft.y}).value_or(rope::Point{x, 0}).x);
  };
  const float left = shore(-kCaveLimit) + 0.1F;
  return {left, metres(raft.y) - 0.25F, shore(kCaveLimit) - 0.1F - left, 0.5F};
}

void drawHose(const Painter& paint, const std::vector<Vec>& path, const std::vector<Vec>& pulses,
              float strain) {
  const Color glow = mix(kAir, rgb(0xffa46b), strain);
  paint.stroke(path, 0.15F, mix(rgb(0x0f5066), rgb(0x7a3418), strain));
  paint.stroke(path, 0.06F, glow.faded(0.75F));
  const Painter light = paint.withBlend(Blend::Add);
  for (const Vec pulse : pulses) light.glow(pulse, 0.5F, kAir.faded(0.8F));
  for (const Vec pulse : pulses) paint.circle(pulse, 0.075F, rgb(0xeaffff));
}

}  // namespace

Scene::Scene(const State& state)
    : scenery_(state),
      stamp_(core::ByteWriter().text(formatCave(*state.cave)).hash()),
      surface_(metres(state.cave->surface())),
      shoreToShore_(shoreToShore(state)),
      before_(metres(state.diver())),
      now_(before_),
      focus_(before_),
      track_{before_} {
  pose_.at = now_;
  pose_.gaze = radians(state.facing);
}

void Scene::observe(const State& state, const Events& events) {
  before_ = now_;
  now_ = metres(state.diver());
  if (length(now_ - track_.front()) > kTrackStep) track_.push_front(now_);
  if (track_.size() > kTrackPoints) track_.pop_back();

  if (events.struck) sparks_.add({Shape::Spark, metres(state.hook.tip), kGold, 8, 4, 0.05F, 0.35F});
  if (events.taken) sparks_.add({Shape::Chip, now_, kGold, 14, 4, 0.11F, 0.8F});
  if (events.delivered) {
    joy_ = 1;
    sparks_.add({Shape::Chip, {now_.x, surface_ - 0.8F}, kGold, 30, 8, 0.13F, 1.3F, {0, 2}});
  }
}

void Scene::update(const State& state, float seconds, float fraction, bool calm) {
  pose_.time += calm ? 0 : seconds;
  pose_.at = mix(before_, now_, fraction);
  pose_.velocity = mix(pose_.velocity, metres(state.velocity) * kTicksPerSecond, approach(seconds, 0.08F));
  pose_.gaze += std::remainder(radians(state.facing) - pose_.gaze, 2 * kPi) * approach(seconds, 0.06F);
  const float speed = length(pose_.velocity);
  pose_.stroke += seconds * (state.winchTicks > 0 ? 2 : 3 + 3 * std::min(speed, 5.F));
  joy_ = std::max(0.F, joy_ - seconds / 1.8F);

  // The camera leads the diver, so that more is seen ahead than behind.
  const Vec lead = calm ? Vec{} : unit(pose_.velocity) * std::min(speed * 0.45F, 4.F);
  focus_ = mix(focus_, pose_.at + lead, approach(seconds, 0.2F));

  untilBreath_ -= seconds * (1 + speed * 0.6F);
  if (untilBreath_ < 0 && !calm) {
    untilBreath_ = 1;
    bubbles_.add(
        {Shape::Bubble, pose_.at - Vec{0, 0.5F}, rgb(0xd8f8ff).faded(0.8F), 3, 1, 0.11F, 2.2F, {0, -4}});
  }
  bubbles_.update(seconds);
  sparks_.update(seconds);
  if (calm) sparks_.clear();
}

Matrix Scene::camera(Rect rect, float scale) const {
  // No more sky shows than the raft needs.
  const float half = rect.h / scale / 2;
  const Vec focus{focus_.x, std::max(focus_.y, surface_ - std::min(half * 0.72F, 6.F) + half)};
  return Matrix::move(rect.centre()) * Matrix::scale(scale) * Matrix::move(focus * -1);
}

std::vector<Vec> Scene::hosePath(const State& state) const {
  std::vector<Vec> path = pathInMetres(state.hose.slack());
  // Its ends are drawn on the winch, and on the diver between two ticks.
  path.back() = pose_.at;
  path.insert(path.begin(), Vec{metres(state.cave->base.x), surface_ + 0.2F});
  return path;
}

Vec Scene::behind(float distance) const {
  std::vector<Vec> path{pose_.at};
  path.insert(path.end(), track_.begin() + 1, track_.end());
  const std::vector<Vec> found = spaced(path, distance, 1e6F);
  return found.empty() ? path.back() : found.front();
}

void Scene::drawCargo(const Painter& paint, const State& state) const {
  Vec last = pose_.at;
  float distance = 0;
  for (const Item& item : state.items) {
    if (item.place == Item::Place::Hooked) drawFind(paint, item.kind, metres(state.hook.tip));
    if (item.place != Item::Place::Carried) continue;
    const Vec at = behind(distance += 1);
    paint.line(last, at, 0.035F, rgb(0xf3e3b8));
    drawFind(paint, item.kind, at, 0.25F * std::sin(pose_.time * 3 + distance));
    last = at;
  }
}

void Scene::drawGlints(const Painter& paint, const State& state) const {
  const Painter light = paint.withBlend(Blend::Add);
  for (const Item& item : state.items) {
    if (item.place != Item::Place::Lying) continue;
    const Vec at = metres(item.at);
    const Color color = item.kind == Find::Kind::Shell ? kGold : rgb(0xe6d4ff);
    const float twinkle = 0.5F + 0.5F * std::sin(pose_.time * 2.4F + at.x);
    light.glow(at, 1.2F, color.faded(0.22F + 0.12F * twinkle));
    light.sprite("sparkle", at + Vec{0.2F, -0.25F}, 0.7F, color.faded(0.35F + 0.65F * twinkle),
                 0.3F * twinkle);
  }
}

void Scene::drawSetting(const Painter& paint, Rect view, const State& state) const {
  const Vec sun{metres(state.cave->base.x) + 4.2F, surface_ - 0.25F};
  const auto drawStill = [&](const Painter& layer, Rect tile) {
    drawBackdrop(layer, tile, sun, surface_);
    scenery_.drawRock(layer, tile);
  };
  drawTiled(paint, view, {kFirstTileLayer, stamp_, kTileSide, drawStill});
  if (view.overlaps(shoreToShore_)) drawWaves(paint, shoreToShore_.intersection(view.inset(-1)), pose_.time);
  drawSpecks(paint, view, surface_, pose_.time);
  scenery_.drawKelp(paint, view, pose_.time, pose_.at);
}

void Scene::draw(const Painter& paint, Rect rect, float scale, const State& state) const {
  const Matrix toScreen = camera(rect, scale);
  const Painter world = paint.with(toScreen).aligned();
  const Rect view = Matrix::scale(1 / scale)(rect.moved(toScreen.origin * -1));
  const std::vector<Vec> hose = hosePath(state);
  const std::vector<Vec> pulses = spaced(hose, std::fmod(pose_.time * kPulseSpeed, kPulseGap), kPulseGap);

  drawSetting(world, view, state);
  for (const Item& item : state.items) {
    if (item.place == Item::Place::Lying) drawFind(world, item.kind, metres(item.at));
  }
  bubbles_.draw(world.withClip({view.x, surface_, view.w, view.bottom() - surface_}));
  drawDarkness(world, view, scenery_, {pose_.at, pose_.gaze, surface_, pulses});

  // What shines by itself, or is always in the lamp's light.
  drawGlints(world, state);
  drawHose(world, hose, pulses, 1 - progress(metres(state.hoseLeft()), 0.2F, 2.5F));
  const float raftX = metres(state.cave->base.x);
  drawCrab(world,
           {{raftX, surface_ + swell(raftX, pose_.time) * 0.6F},
            pose_.time,
            metres(state.hose.length()) * 1.2F,
            std::min(1.F, joy_ * 3)},
           state.items);
  if (state.hook.phase != Hook::Phase::Stowed) drawHook(world, pose_.at, metres(state.hook.tip));
  drawCargo(world, state);
  drawDiver(world, pose_);
  sparks_.draw(world);
}

}  // namespace clew::dive
