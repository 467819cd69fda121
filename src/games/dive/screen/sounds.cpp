#include "games/dive/screen/sounds.hpp"

#include "games/dive/rules/creatures.hpp"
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
const Sound kBlackout = melody(Wave::Triangle, {-2, -5, -9, -14}, 0.16F, 0.6F, 0.25F);

/// Low chords and the wash of water, and over them a voice of the place's own at uneven times.
Sound makeAmbience(const std::vector<std::vector<int>>& harmony, float wash, Tone voice,
                   const std::vector<int>& tune) {
  Sound ambience = chords(Wave::Sine, harmony, 4, 0.1F);
  for (const float start : {0.F, 4.F, 8.F})
    ambience.tones.push_back({Wave::Noise, start, 8, wash, wash * 0.6F, 0.3F, 3.5F});
  const float glide = voice.to / voice.from;
  for (size_t i = 0; i < tune.size(); ++i) {
    voice.start = 12 * (real(i) + 0.5F + 0.4F * std::sin(real(i) * 2.3F)) / real(tune.size());
    voice.from = note(tune[i]);
    voice.to = voice.from * glide;
    ambience.tones.push_back(voice);
  }
  return ambience;
}

// Bubbles, a harp, chimes, clacks, creaking timber and a far whale.
const std::array<Sound, kBiomeNames.size()> kAmbiences{
    makeAmbience({{-29, -22, -14}, {-33, -21, -17}, {-31, -24, -14}}, 260,
                 {Wave::Sine, 0, 0.09F, 1, 2, 0.09F, 0.02F}, {-2, 3, -7, 0, 5, -4}),
    makeAmbience({{-31, -24, -17}, {-28, -21, -14}, {-33, -26, -19}}, 220,
                 {Wave::Triangle, 0, 1.8F, 1, 1, 0.06F, 0.01F}, {-7, 0, -4, -9, -2}),
    makeAmbience({{-28, -21, -12}, {-26, -19, -10}, {-31, -21, -16}}, 180,
                 {Wave::Sine, 0, 1.3F, 1, 1, 0.04F, 0.01F}, {12, 17, 15, 22, 19, 10, 17, 24}),
    makeAmbience({{-32, -25, -17}, {-31, -24, -16}, {-32, -27, -20}}, 300,
                 {Wave::Triangle, 0, 0.05F, 1, 0.7F, 0.1F}, {2, -3, 2, -3, 5, -3, 0}),
    makeAmbience({{-36, -29, -21}, {-35, -28, -23}, {-38, -29, -22}}, 150,
                 {Wave::Saw, 0, 0.9F, 1, 1.25F, 0.035F, 0.4F}, {-31, -27, -34}),
    makeAmbience({{-38, -31, -25}, {-39, -33, -26}, {-38, -32, -23}}, 110,
                 {Wave::Sine, 0, 3, 1, 0.7F, 0.07F, 1.2F}, {-10, -15}),
};

/// A clam near the diver ticks three times before it shuts.
bool clamTicks(const State& state) {
  return std::any_of(state.clams.begin(), state.clams.end(), [&](const Clam& clam) {
    const int32_t left = clam.thing->period - clam.thing->shut - phaseOf(*clam.thing, state.ticks);
    return left > 0 && left <= kClamWarningTicks && left % (kClamWarningTicks / 3) == 0 &&
           isWithin(clam.thing->at, state.diver(), 8 * kMetre);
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

}  // namespace

const Sound& ambienceOf(size_t look) { return kAmbiences.at(look); }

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
