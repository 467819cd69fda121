#include "app/window/mixer.hpp"

namespace clew::app {

float Mixer::volume(const core::Setting& setting) const {
  const float share = static_cast<float>(settings_.number(setting)) / core::kSliderMost;
  // Squaring it makes the slider's steps sound even.
  return settings_.isOn(ui::kMuted) ? 0 : share * share;
}

void Mixer::play(const ui::Sound& sound, float speed) {
  if (const float level = volume(ui::kEffectsVolume); level > 0) speaker_.play(sound, level, speed);
}

void Mixer::setAmbience(const ui::Sound* ambience) {
  const float level = volume(ui::kAmbienceVolume);
  speaker_.setAmbience(level > 0 ? ambience : nullptr, level);
}

}  // namespace clew::app
