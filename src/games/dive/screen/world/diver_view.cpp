#include "games/dive/screen/world/diver_view.hpp"

#include "games/dive/screen/world/scatter.hpp"
#include "ui/draw/motion.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr float kTrackStep = 0.1F;
constexpr size_t kTrackPoints = 80;

}  // namespace

DiverView::DiverView(const State& state, size_t index)
    : index_(index), before_(metres(state.divers[index].at())), now_(before_) {
  // In a dive that is taken up again, what the diver carries trails along the hose.
  const rope::Rope& hose = state.divers[index].hose;
  for (size_t i = 0; i < kTrackPoints; ++i)
    track_.push_back(metres(
        hose.pointAt(std::max<int64_t>(0, hose.length() - static_cast<int64_t>(i) * centimetres(10)))));
  pose_ = {.at = now_, .velocity = {}, .gaze = radians(state.divers[index].facing), .isBuddy = index > 0};
}

void DiverView::observe(const State& state) {
  before_ = now_;
  now_ = metres(state.divers[index_].at());
  if (length(now_ - track_.front()) > kTrackStep) track_.push_front(now_);
  if (track_.size() > kTrackPoints) track_.pop_back();
}

void DiverView::update(const State& state, float seconds, float fraction, float time) {
  const Diver& diver = state.divers[index_];
  pose_.time = time;
  pose_.at = mix(before_, now_, fraction);
  // Two divers at the raft are in one place, and are drawn side by side.
  if (index_ > 0 && state.isHome(diver))
    pose_.at.x += 0.9F * (1 - progress(length(now_ - metres(state.cave->base)), 0, metres(kHomeRadius)));
  pose_.velocity = mix(pose_.velocity, metres(diver.velocity) * kTicksPerSecond, approach(seconds, 0.08F));
  pose_.gaze += std::remainder(radians(diver.facing) - pose_.gaze, 2 * kPi) * approach(seconds, 0.06F);
  pose_.stroke += seconds * (state.winch.ticks > 0 ? 2 : 3 + 3 * std::min(length(pose_.velocity), 5.F));
  pose_.fright =
      mix(pose_.fright, 1 - progress(real(state.air), 0, kFullAir * 0.6F), approach(seconds, 0.25F));
  pose_.dazed = state.winch.hauling || diver.invulnerableTicks > kTicksPerSecond / 2;
}

Vec DiverView::behind(float distance) const {
  std::vector<Vec> path{pose_.at};
  path.insert(path.end(), track_.begin() + 1, track_.end());
  const std::vector<Vec> found = spaced(path, distance, 1e6F);
  return found.empty() ? path.back() : found.front();
}

void DiverView::draw(const Painter& paint, const State& state, const Story& story, float ride) const {
  const Hook& hook = state.divers[index_].hook;
  if (hook.phase != Hook::Phase::Stowed) drawHook(paint, pose_.at, metres(hook.tip));
  Vec last = pose_.at;
  float distance = 0;
  for (const Item& item : state.items) {
    if (item.carrier != index_) continue;
    if (item.place == Item::Place::Hooked) drawFind(paint, story, item.kind, metres(hook.tip));
    if (item.place != Item::Place::Carried) continue;
    const Vec at = item.kind == Kind::Lamp ? mix(metres(item.at), pose_.at + Vec{0, 1.3F}, easeInOut(ride))
                                           : behind(distance += 1);
    paint.line(last, at, 0.035F, rgb(0xf3e3b8));
    if (item.kind == Kind::Lamp)
      paint.withBlend(Blend::Add).glow(at, 3.2F, rgb(0xffd98a).faded(0.55F * ride));
    drawFind(paint, story, item.kind, at, 0.25F * std::sin(pose_.time * 3 + distance));
    last = at;
  }
  drawDiver(paint, pose_);
}

}  // namespace clew::dive
