#include "games/dive/screen/sounds.hpp"

#include "games/dive/rules/rules.hpp"

namespace clew::dive {

using namespace ui;

namespace {

const Sound kThrow{{{Wave::Noise, 0, 0.2F, 700, 2200, 0.25F, 0.05F}}};
const Sound kStrike{{{Wave::Triangle, 0, 0.1F, 920, 700, 0.25F}, {Wave::Noise, 0, 0.05F, 2500, 900, 0.25F}}};
const Sound kShell = melody(Wave::Sine, {3, 10}, 0.08F, 0.4F, 0.3F);
const Sound kPearl = melody(Wave::Sine, {15, 19, 22, 27}, 0.07F, 0.7F, 0.18F);
const Sound kDelivered = melody(Wave::Triangle, {-2, 3, 7, 10}, 0.09F, 0.55F, 0.25F);
const Sound kFinished = melody(Wave::Triangle, {-2, 3, 7, 10, 7, 10, 15}, 0.13F, 0.9F, 0.25F);
const Sound kDropped{{{Wave::Sine, 0, 0.35F, 880, 330, 0.22F}}};
const Sound kRatchet{{{Wave::Triangle, 0, 0.04F, 240, 180, 0.22F}}};
const Sound kCreak{{{Wave::Saw, 0, 0.3F, 70, 96, 0.18F, 0.08F}}};

/// Low chords, the wash of water, and a few bubbles.
Sound makeBed() {
  Sound bed = chords(Wave::Sine, {{-29, -22, -14}, {-33, -21, -17}, {-31, -24, -14}}, 4, 0.1F);
  for (const float start : {0.F, 4.F, 8.F})
    bed.tones.push_back({Wave::Noise, start, 8, 260, 160, 0.3F, 3.5F});
  for (const float start : {1.3F, 1.48F, 5.2F, 8.9F, 9.05F, 9.26F}) {
    const float pitch = 380 + 170 * std::sin(start * 40);
    bed.tones.push_back({Wave::Sine, start, 0.09F, pitch, pitch * 2, 0.09F, 0.02F});
  }
  return bed;
}

}  // namespace

const Sound kBed = makeBed();

void playSounds(Host& host, const State& state, const Events& events) {
  if (events.thrown) host.play(kThrow);
  if (events.struck) host.play(kStrike);
  if (events.taken) host.play(events.taken == Find::Kind::Shell ? kShell : kPearl);
  if (events.delivered) host.play(isOver(state) ? kFinished : kDelivered);
  if (events.pearlDropped) host.play(kDropped);
  if (state.winchTicks % 5 == 1) host.play(kRatchet, std::min(2.F, 1 + real(state.winchTicks) / 160));
  if (events.strained && state.ticks % 40 == 0) host.play(kCreak);
}

}  // namespace clew::dive
