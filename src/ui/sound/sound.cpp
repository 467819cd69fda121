#include "ui/sound/sound.hpp"

#include "core/random.hpp"
#include "ui/draw/geometry.hpp"

namespace clew::ui {
namespace {

size_t samplesIn(float seconds) { return static_cast<size_t>(seconds * kSampleRate); }

class Oscillator {
 public:
  float next(Wave wave, float hertz) {
    const float step = hertz / kSampleRate;
    phase_ += step;
    phase_ -= std::floor(phase_);
    switch (wave) {
      case Wave::Sine: return std::sin(2 * kPi * phase_);
      case Wave::Triangle: return 4 * std::abs(phase_ - 0.5F) - 1;
      case Wave::Saw: return lowPass(2 * phase_ - 1, step * 4);
      case Wave::Noise: return lowPass(real(random_.below(2001)) / 500 - 2, step);
    }
    return 0;
  }

 private:
  float lowPass(float sample, float cutoff) {
    const float share = std::min(1.F, 2 * kPi * cutoff);
    first_ = mix(first_, sample, share);
    return second_ = mix(second_, first_, share);
  }

  float phase_ = 0;
  float first_ = 0;
  float second_ = 0;
  core::Random random_;
};

void addTone(const Tone& tone, std::vector<float>& samples) {
  const size_t count = samplesIn(tone.length);
  const float glide = std::pow(tone.to / tone.from, 1 / real(count));
  Oscillator oscillator;
  float hertz = tone.from;
  for (size_t i = 0; i < count; ++i, hertz *= glide) {
    const float time = real(i) / kSampleRate;
    const float level = std::min(time / tone.attack, (tone.length - time) / (tone.length - tone.attack));
    samples[(samplesIn(tone.start) + i) % samples.size()] +=
        oscillator.next(tone.wave, hertz) * level * level * tone.gain;
  }
}

}  // namespace

Synthesiser::Synthesiser(const Sound& sound) : sound_(&sound) {
  float seconds = 0;
  for (const Tone& tone : sound.tones) seconds = std::max(seconds, tone.start + tone.length);
  samples_.resize(samplesIn(sound.loop > 0 ? sound.loop : seconds));
}

bool Synthesiser::advance() {
  if (tones_ < sound_->tones.size()) addTone(sound_->tones[tones_++], samples_);
  return tones_ == sound_->tones.size();
}

std::vector<float> Synthesiser::take() {
  // A soft limit, so that tones that pile up never crackle.
  for (float& sample : samples_) sample /= std::sqrt(1 + sample * sample);
  return std::move(samples_);
}

std::vector<float> synthesise(const Sound& sound) {
  Synthesiser synthesiser(sound);
  while (!synthesiser.advance()) continue;
  return synthesiser.take();
}

float note(int semitones) { return 440 * std::exp2(real(semitones) / 12); }

Sound melody(Wave wave, const std::vector<int>& semitones, float gap, float length, float gain) {
  Sound sound;
  for (const int pitch : semitones) {
    sound.tones.push_back({wave, gap * real(sound.tones.size()), length, note(pitch), note(pitch), gain});
  }
  return sound;
}

Sound drone(Wave wave, int key, float gain) {
  return chords(wave, {{key - 24, key - 17}, {key - 24, key - 12}, {key - 17, key - 12}}, 4, gain);
}

Sound chords(Wave wave, const std::vector<std::vector<int>>& semitones, float seconds, float gain) {
  Sound sound;
  for (const std::vector<int>& chord : semitones) {
    for (const int pitch : chord) {
      sound.tones.push_back(
          {wave, sound.loop, seconds * 2.4F, note(pitch), note(pitch), gain, seconds * 0.9F});
    }
    sound.loop += seconds;
  }
  return sound;
}

}  // namespace clew::ui
