#include "games/dive/screen/overlay/guide.hpp"

#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/movers.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "games/dive/screen/world/scatter.hpp"
#include "ui/draw/motion.hpp"
#include "ui/draw/theme.hpp"

namespace clew::dive {

using namespace ui;
using Place = Item::Place;

namespace {

constexpr int32_t kLostTicks = 14 * kTicksPerSecond;
constexpr int32_t kGateTicks = 8 * kTicksPerSecond;

void drawWay(const Painter& paint, const Matrix& camera, Vec diver, const Route& route, float time) {
  for (const Vec at : spaced(pathInMetres(route), std::fmod(time * 1.5F, 0.9F), 0.9F)) {
    if (length(at - diver) >= 16) continue;
    paint.circle(camera(at), 6, kPlate.faded(0.5F));
    paint.circle(camera(at), 4.5F, colors().accent);
  }
}

}  // namespace

void Guide::observe(const State& state, const Events& events, const Renderer& renderer, bool maySearch) {
  if (events.taken || events.delivered || events.gateOpened || events.blackout) {
    lastProgress_ = state.ticks;
    step_.reset();
  }
  // The diver may have come nearer to another find.
  if (step_ && step_->gate == kNoGate && state.ticks % kGateTicks == 0) step_.reset();
  if (!step_ && maySearch && state.ticks - lastProgress_ >= kLostTicks) step_ = nextStep(state);
  if (events.gateOpened) openedGate_ = renderer.centreOfGate(*events.gateOpened);
  if (openedGate_ &&
      (state.ticks - lastProgress_ > kGateTicks || length(*openedGate_ - renderer.diver()) < 2.5F))
    openedGate_.reset();
}

std::vector<Guide::Waypoint> Guide::errandsOf(const State& state) const {
  std::vector<Waypoint> errands;
  for (const Clam& clam : state.clams) {
    if (clam.pinch) errands.push_back({metres(clam.thing->at), "clam-top"});
  }
  if (!errands.empty()) return errands;
  if (openedGate_) return {{*openedGate_, "icon-check"}};
  if (!step_ || state.count(Kind::Pearl, Place::Carried) > 0) return {};
  if (step_->gate != kNoGate) return openersOf(state, step_->gate);
  const Item& item = state.items[step_->item];
  return {{metres(item.at), story_.artOf(item.kind)}};
}

std::vector<Guide::Waypoint> Guide::openersOf(const State& state, int32_t gate) {
  std::vector<Waypoint> openers;
  for (const Anemone& anemone : state.anemones) {
    if (anemone.thing->opens == gate && !anemone.touched)
      openers.push_back({metres(anemone.thing->at), "sparkle"});
  }
  for (const Wheel& wheel : state.wheels) {
    if (wheel.thing->opens == gate || wheel.thing->opensBack == gate)
      openers.push_back({metres(wheel.thing->at), "wheel"});
  }
  for (const Mover& block : state.movers) {
    if (block.thing->opens == gate && !hasArrived(block))
      openers.push_back({metres(centreOf(block)), "pickaxe"});
  }
  return openers;
}

void Guide::draw(const Painter& paint, const Matrix& camera, Vec diver, const State& state,
                 const CrabTalk& talk) const {
  if (state.winch.ticks > 0) return;
  if (talk.way()) drawWay(paint, camera, diver, talk.way()->route, real(state.ticks) / kTicksPerSecond);
  if (talk.way() && !state.pinch()) return;
  const std::vector<Waypoint> errands = errandsOf(state);
  const auto nearest = std::min_element(errands.begin(), errands.end(), [diver](Waypoint a, Waypoint b) {
    return length(a.at - diver) < length(b.at - diver);
  });
  if (nearest == errands.end()) return;
  // The marker is shaped like a map pin, so it cannot be mistaken for anything in the water.
  const Vec way = unit(nearest->at - diver);
  const Vec at = camera(diver + way * 3.4F);
  const Color color = state.pinch() ? rgb(0xff8fa6) : colors().accent;
  const Painter faded = paint.withOpacity(progress(length(nearest->at - diver), 4.5F, 1.5F));
  faded.fill(std::array{at + way * 33, at + way * 12 + normal(way) * 13, at + way * 12 - normal(way) * 13},
             color);
  faded.circle(at, 18, color);
  faded.circle(at, 15.5F, kPlate);
  faded.sprite(nearest->art, at, 24);
}

}  // namespace clew::dive
