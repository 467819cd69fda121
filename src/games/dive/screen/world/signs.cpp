#include "games/dive/screen/world/signs.hpp"

#include <array>

#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/screen/overlay/hud.hpp"
#include "games/dive/screen/world/scatter.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr std::array kLanterns{rgb(0xff8fe0), rgb(0xc6ff6b), rgb(0xffb25c)};
constexpr std::array kHatches{rgb(0x8fd0ff), rgb(0xffc24b), rgb(0xff9fe0), rgb(0xa8f080)};

}  // namespace

Color lanternOf(int32_t gate) { return kLanterns[static_cast<size_t>(gate + 1) % kLanterns.size()]; }

Color hatchOf(int32_t gate) { return kHatches[static_cast<size_t>(gate) % kHatches.size()]; }

void drawTurnSign(const Painter& paint, Vec at, int turn, float size, Color color) {
  paint.circle(at, size * 0.62F, kPlate.faded(0.8F));
  paint.with(Matrix::move(at) * Matrix::scale(real(turn), 1)).sprite("icon-turn", {}, size, color);
}

void drawLink(const DrawContext& context, Vec from, int32_t gate, Color color) {
  if (!isShut(context.state, gate)) return;
  const std::array way{from, metres(centreOf(*context.state.gates[static_cast<size_t>(gate)].thing))};
  for (const Vec at : spaced(way, 1.2F + std::fmod(context.time * 0.9F, 0.9F), 0.9F)) {
    if (!context.shows(at, 0)) continue;
    // A dark rim sets each dot off from bright water.
    context.paint.circle(at, 0.15F, kPlate.faded(0.45F));
    context.paint.circle(at, 0.1F, color);
  }
}

void drawLoopGauge(const Painter& paint, Vec centre, int32_t loop, Color color) {
  constexpr float kRadius = 1.75F;
  paint.ring(centre, kRadius, 0.05F, kWhite.faded(0.22F));
  const float share = std::clamp(real(loop) / kLoopCorners, -1.F, 1.F);
  if (loop != 0) paint.arc(centre, kRadius, -kPi / 2, share * 2 * kPi, holds(loop) ? 0.18F : 0.11F, color);
}

}  // namespace clew::dive
