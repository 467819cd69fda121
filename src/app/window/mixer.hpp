#pragma once

#include "ui/settings.hpp"
#include "ui/sound/music.hpp"

namespace clew::app {

/// Plays sounds at the volumes that the player has set.
class Mixer {
 public:
  Mixer(ui::Speaker& speaker, const core::Settings& settings) : speaker_(speaker), settings_(settings) {}

  void play(const ui::Sound& sound, float speed);
  /// Null is silence.
  void setAmbience(const ui::Sound* ambience);
  /// Keeps the music a little ahead of what is heard. Call it at least every kMusicPeriod while `playsMusic`.
  void updateMusic(ui::Cue cue);
  bool playsMusic() const { return playsMusic_; }

  static constexpr float kMusicPeriod = 0.25F;

 private:
  float volume(const core::Setting& setting) const;

  ui::Speaker& speaker_;
  const core::Settings& settings_;
  const ui::Tune* tune_ = nullptr;
  int beat_ = 0;
  bool playsMusic_ = false;
  /// The beat that is being synthesised.
  ui::Sound notes_;
  std::optional<ui::Synthesiser> synthesiser_;
};

}  // namespace clew::app
