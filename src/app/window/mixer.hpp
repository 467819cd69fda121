#pragma once

#include "ui/settings.hpp"
#include "ui/sound/sound.hpp"

namespace clew::app {

/// Plays sounds at the volumes that the player has set.
class Mixer {
 public:
  Mixer(ui::Speaker& speaker, const core::Settings& settings) : speaker_(speaker), settings_(settings) {}

  void play(const ui::Sound& sound, float speed);
  /// Null is silence.
  void setAmbience(const ui::Sound* ambience);

 private:
  float volume(const core::Setting& setting) const;

  ui::Speaker& speaker_;
  const core::Settings& settings_;
};

}  // namespace clew::app
