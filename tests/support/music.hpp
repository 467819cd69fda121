#pragma once

#include <cmath>
#include <map>
#include <string>

#include "games/2048/screen/music.hpp"
#include "games/cycles/screen/music.hpp"
#include "games/dive/screen/sound/music.hpp"

namespace clew::test {

inline std::map<std::string, const ui::Tune*> allTunes() {
  std::map<std::string, const ui::Tune*> tunes{{"2048", &twenty48::kTune}, {"cycles", &cycles::kTune}};
  for (size_t look = 0; look < dive::kBiomeNames.size(); ++look)
    tunes[std::string(dive::kBiomeNames[look])] = &dive::tuneOf(look);
  return tunes;
}

inline size_t samplesIn(float seconds) { return static_cast<size_t>(seconds * ui::kSampleRate); }

/// Adds a sound to a recording from this sample on, as far as the recording goes.
inline void mixIn(std::vector<float>& recording, size_t start, std::span<const float> sound,
                  float volume = 1) {
  for (size_t i = 0; i < sound.size() && start + i < recording.size(); ++i)
    recording[start + i] += sound[i] * volume;
}

/// A tune's first seconds, joined from its beats as a speaker joins them.
inline std::vector<float> render(const ui::Tune& tune, float seconds, float danger) {
  std::vector<float> recording(samplesIn(seconds));
  for (size_t start = 0, beat = 0; start < recording.size(); start += samplesIn(tune.beatSeconds()))
    mixIn(recording, start, synthesise(composeBeat(tune, static_cast<int>(beat++), danger)));
  return recording;
}

inline float peakOf(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

/// The mean power, in decibels below full scale.
inline double loudnessOf(std::span<const float> samples) {
  double sum = 0;
  for (const float sample : samples) sum += double{sample} * sample;
  return 10 * std::log10(sum / static_cast<double>(samples.size()));
}

}  // namespace clew::test
