#include "games/dive/screen/sound/music.hpp"

#include <cmath>

#include "ui/draw/geometry.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr std::array<Tune, kBiomeNames.size()> kTunes{{
    {-2, kMajor, 100, Instrument::Marimba, Instrument::Harp, "14156451",
     "1-3-5-35 6-8-6-4- 5-3-1-35 2---..23 3-6-8-63 4-6-86-4 5-7-9-72 8---....", 0.93F},
    {-7, kDorian, 80, Instrument::Harp, Instrument::Flute, "17341541",
     "5--3-1 2--4-7 7-5-3- 4---6- 8--7-5 5-7-9- 8-6-4- 5-----", 1.15F},
    {-4, kLydian, 84, Instrument::Bell, Instrument::Harp, "12653621",
     "3-5-8--7 6-4-2--. 5-8-A--9 9-7-5-7- 7--5-3-- 8-6-3-68 6--4-2-4 3---1---", 1.14F},
    {-5, kMinor, 96, Instrument::Marimba, Instrument::Reed, "11446571",
     "1.3.5.4. 3.1.e-.. 4.6.8.7. 6.4.1-.. 6.8.A.8. 9.7.5-7. 4.2.g.2. 3.2.1-..", 1.05F},
    {-9, kDorian, 92, Instrument::Reed, Instrument::Harp, "11771371",
     "e-1-1- 3-2-1- 2-g-2- 4---2- 5-5-8- 7-5-3- 4-3-2- 1-----", 1.11F},
    {-8, kPhrygian, 60, Instrument::Flute, Instrument::Bell, "12176421",
     "5------- 6---4--- 3---1--- 2-----g- 1---3-6- 4-----8- 6---2--- 1-------", 1.20F},
    {-2, kMixolydian, 104, Instrument::Reed, Instrument::Marimba, "11741571",
     "1.1.3-5- 5.5.8-5- 7.7.4-2- 4-6-4--. 8.8.5-3- 2-5-7-5- 4.2.g-2- 1---..e.", 1.05F},
    {-6, kMajor, 92, Instrument::Bell, Instrument::Marimba, "15634125",
     "135853 g25752 136863 357-5- 468648 5-3-1- 246964 5-7-9-", 0.89F},
}};

/// The wash of water, and over it a voice of the place's own at uneven times. Its notes count from the
/// keynote.
Sound makeAmbience(size_t look, float wash, Tone voice, const std::vector<int>& notes) {
  Sound ambience = drone(Wave::Sine, kTunes[look].key, 0.05F);
  for (const float start : {0.F, 4.F, 8.F})
    ambience.tones.push_back({Wave::Noise, start, 8, wash, wash * 0.6F, 0.3F, 3.5F});
  const float glide = voice.to / voice.from;
  for (size_t i = 0; i < notes.size(); ++i) {
    voice.start = 12 * (real(i) + 0.5F + 0.4F * std::sin(real(i) * 2.3F)) / real(notes.size());
    voice.from = note(kTunes[look].key + notes[i]);
    voice.to = voice.from * glide;
    ambience.tones.push_back(voice);
  }
  return ambience;
}

// Bubbles, drips, chimes, clacks, creaking timber, a far whale, chisels and a knocking shaft.
const std::array<Sound, kBiomeNames.size()> kAmbiences{
    makeAmbience(0, 260, {Wave::Sine, 0, 0.09F, 1, 2, 0.09F, 0.02F}, {0, 5, -5, 2, 7, -2}),
    makeAmbience(1, 220, {Wave::Sine, 0, 0.12F, 1, 0.6F, 0.08F}, {19, 12, 24, 14, 19}),
    makeAmbience(2, 180, {Wave::Sine, 0, 1.3F, 1, 1, 0.03F, 0.01F}, {19, 24, 19, 26, 31}),
    makeAmbience(3, 300, {Wave::Triangle, 0, 0.05F, 1, 0.7F, 0.1F}, {7, 2, 7, 2, 10, 2, 5}),
    makeAmbience(4, 150, {Wave::Saw, 0, 0.9F, 1, 1.25F, 0.035F, 0.4F}, {-22, -18, -25}),
    makeAmbience(5, 110, {Wave::Sine, 0, 3, 1, 0.7F, 0.07F, 1.2F}, {0, -5}),
    makeAmbience(6, 200, {Wave::Triangle, 0, 0.07F, 1, 1, 0.05F}, {31, 31, 24, 31}),
    makeAmbience(7, 320, {Wave::Sine, 0, 0.14F, 1, 0.7F, 0.14F}, {-12, -17, -12, -17, -12, -17}),
};

}  // namespace

const Tune& tuneOf(size_t look) { return kTunes.at(look); }

const Sound& ambienceOf(size_t look) { return kAmbiences.at(look); }

float dangerIn(const State& state) {
  if (state.winch.hauling) return 0;
  const bool hunted = std::any_of(state.eels.begin(), state.eels.end(), [](const Eel& eel) {
    return eel.phase != Eel::Phase::Asleep && eel.phase != Eel::Phase::Gone;
  });
  return std::min(1.F, 1 - real(state.air) / kFullAir + (hunted ? 0.6F : state.pinch() ? 0.25F : 0));
}

}  // namespace clew::dive
