#include "app/window/mixer.hpp"

namespace clew::app {
namespace {

/// With less than this queued, the next beat is begun, a tone in each frame.
constexpr float kMusicAhead = 0.9F;
/// With less than this, it is finished at once.
constexpr float kMusicDue = 2 * Mixer::kMusicPeriod;

}  // namespace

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

void Mixer::updateMusic(ui::Cue cue) {
  const float level = cue.tune == nullptr ? 0 : volume(ui::kMusicVolume);
  speaker_.setMusicVolume(level);
  playsMusic_ = level > 0 && speaker_.musicAhead();
  if (!playsMusic_) return;
  if (cue.tune != tune_) {
    tune_ = cue.tune;
    beat_ = 0;
    synthesiser_.reset();
  }
  for (float ahead = 0; (ahead = speaker_.musicAhead().value_or(kMusicAhead)) < kMusicAhead;) {
    if (!synthesiser_) synthesiser_.emplace(notes_ = ui::composeBeat(*tune_, beat_, cue.danger));
    if (synthesiser_->advance()) {
      speaker_.queueMusic(synthesiser_->take(), tune_->beatSeconds());
      synthesiser_.reset();
      ++beat_;
    }
    if (ahead >= kMusicDue) break;
  }
}

}  // namespace clew::app
