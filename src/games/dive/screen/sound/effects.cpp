#include "games/dive/screen/sound/effects.hpp"

#include "games/dive/rules/creatures.hpp"
#include "games/dive/rules/movers.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/world/hazards.hpp"

namespace clew::dive {

using namespace ui;

namespace {

const Sound kThrow{{{Wave::Noise, 0, 0.2F, 700, 2200, 0.25F, 0.05F}}};
const Sound kStrike{{{Wave::Triangle, 0, 0.1F, 920, 700, 0.25F}, {Wave::Noise, 0, 0.05F, 2500, 900, 0.25F}}};
const Sound kShellTaken = melody(Wave::Sine, {3, 10}, 0.08F, 0.4F, 0.3F);
const Sound kPearl = melody(Wave::Sine, {15, 19, 22, 27}, 0.07F, 0.7F, 0.18F);
const Sound kDelivered = melody(Wave::Triangle, {-2, 3, 7, 10}, 0.09F, 0.55F, 0.25F);
const Sound kFinished = melody(Wave::Triangle, {-2, 3, 7, 10, 7, 10, 15}, 0.13F, 0.9F, 0.25F);
const Sound kDropped{{{Wave::Sine, 0, 0.35F, 880, 330, 0.22F}}};
const Sound kRatchet{{{Wave::Triangle, 0, 0.04F, 240, 180, 0.22F}}};
const Sound kCreak{{{Wave::Saw, 0, 0.3F, 70, 96, 0.18F, 0.08F}}};
const Sound kLantern = melody(Wave::Sine, {7, 14}, 0.06F, 0.7F, 0.2F);
const Sound kLooped = melody(Wave::Triangle, {-5, 2}, 0.07F, 0.25F, 0.28F);
const Sound kBell{{{Wave::Sine, 0, 1.6F, 523, 523, 0.22F},
                   {Wave::Sine, 0, 1.0F, 1250, 1250, 0.1F},
                   {Wave::Sine, 0, 0.6F, 1760, 1760, 0.05F}}};
const Sound kGate{{{Wave::Noise, 0, 0.9F, 500, 120, 0.5F, 0.05F},
                   {Wave::Triangle, 0.1F, 0.5F, 330, 330, 0.2F},
                   {Wave::Triangle, 0.25F, 0.8F, 494, 494, 0.2F}}};
const Sound kClamTick{{{Wave::Triangle, 0, 0.05F, 1300, 1100, 0.14F}}};
const Sound kSnap{{{Wave::Noise, 0, 0.08F, 3000, 600, 0.5F}, {Wave::Sine, 0, 0.25F, 170, 60, 0.45F}}};
const Sound kSting{{{Wave::Saw, 0, 0.22F, 900, 240, 0.2F}, {Wave::Noise, 0, 0.15F, 5000, 1500, 0.2F}}};
const Sound kHiss{
    {{Wave::Noise, 0, 0.9F, 1800, 4200, 0.25F, 0.3F}, {Wave::Saw, 0, 0.9F, 62, 52, 0.2F, 0.2F}}};
const Sound kHeartbeat{{{Wave::Sine, 0, 0.13F, 120, 60, 0.55F}, {Wave::Sine, 0.17F, 0.16F, 100, 50, 0.45F}}};
const Sound kGrind{{{Wave::Noise, 0, 0.3F, 260, 180, 0.5F, 0.1F}, {Wave::Saw, 0, 0.3F, 52, 58, 0.1F, 0.1F}}};
const Sound kClunk{{{Wave::Sine, 0, 0.25F, 150, 70, 0.4F}, {Wave::Noise, 0, 0.07F, 1200, 500, 0.3F}}};
const Sound kBlackout = melody(Wave::Triangle, {-2, -5, -9, -14}, 0.16F, 0.6F, 0.25F);

/// A clam near the diver ticks three times before it shuts.
bool clamTicks(const State& state) {
  return std::any_of(state.clams.begin(), state.clams.end(), [&](const Clam& clam) {
    const int32_t left = clam.thing->period - clam.thing->shut - phaseOf(*clam.thing, state.ticks);
    return left > 0 && left <= kClamWarningTicks && left % (kClamWarningTicks / 3) == 0 &&
           isWithin(clam.thing->at, state.lead().at(), 8 * kMetre);
  });
}

void playDangers(Host& host, const State& state, const Events& events) {
  if (clamTicks(state)) host.play(kClamTick);
  if (events.pinched) host.play(kSnap);
  if (events.stung) host.play(kSting, events.stung == Kind::Eel ? 0.6F : 1);
  if (events.eelWoke) host.play(kHiss);
  if (events.blackout) host.play(kBlackout);
  if (events.pinched || events.stung) host.vibrate(40);
  if (state.air < kFullAir / 2 && !state.winch.hauling &&
      state.ticks % (state.air < kFullAir / 4 ? 30 : 50) == 0)
    host.play(kHeartbeat);
}

/// Blocks and sluices grind as they slide, if they are near.
bool grinds(const State& state) {
  return std::any_of(state.movers.begin(), state.movers.end(), [&](const Mover& mover) {
    return mover.thing->kind != Kind::Mill && mover.step != 0 &&
           isWithin(centreOf(mover), state.lead().at(), (mover.thing->kind == Kind::Block ? 20 : 8) * kMetre);
  });
}

}  // namespace

void playSounds(Host& host, const State& state, const Events& events) {
  if (events.thrown) host.play(kThrow);
  if (events.struck) host.play(kStrike);
  if (events.taken) host.play(events.taken == Kind::Pearl ? kPearl : kShellTaken);
  if (events.delivered) host.play(isWon(state) ? kFinished : kDelivered);
  if (events.pearlDropped) host.play(kDropped);
  if (state.winch.ticks % 5 == 1) host.play(kRatchet, std::min(2.F, 1 + real(state.winch.ticks) / 160));
  if (events.strained && state.ticks % 40 == 0) host.play(kCreak);
  if (events.bellReached) host.play(kBell);
  if (events.looped) host.play(kLooped);
  if (events.wheelTurned && state.ticks % 8 == 0) host.play(kRatchet, 0.6F);
  if (state.ticks % 12 == 0 && grinds(state)) host.play(kGrind);
  if (events.blockArrived) host.play(kClunk);
  if (events.gateOpened) host.play(kGate);
  if (events.anemoneLit) {
    // Each one more that is lit sounds higher.
    const auto lit = std::count_if(state.anemones.begin(), state.anemones.end(),
                                   [](const Anemone& a) { return a.touched; });
    host.play(kLantern, std::exp2(real(std::min<ptrdiff_t>(lit, 6) - 1) / 6));
  }
  playDangers(host, state, events);
}

}  // namespace clew::dive
