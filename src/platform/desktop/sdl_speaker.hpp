#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <span>
#include <string>

#include "platform/desktop/sdl.hpp"
#include "ui/sound/sound.hpp"

namespace clew::desktop {

/// Mixes on SDL's audio thread.
class SdlSpeaker final : public ui::Speaker {
 public:
  SdlSpeaker();
  ~SdlSpeaker() override;
  SdlSpeaker(const SdlSpeaker&) = delete;
  SdlSpeaker& operator=(const SdlSpeaker&) = delete;

  bool works() const { return device_ != 0; }
  /// Moves to the default device when its own is unplugged, or when it has none and one is plugged in.
  void followDevices(const SDL_AudioDeviceEvent& change);

  void play(const ui::Sound& sound, float volume, float speed) override;
  void setAmbience(const ui::Sound* ambience, float volume) override;
  void queueMusic(std::span<const float> samples, float seconds) override;
  std::optional<float> musicAhead() override;
  void setMusicVolume(float volume) override;

 private:
  struct Voice {
    const std::vector<float>* samples = nullptr;
    float volume = 0;
    /// An ambience's volume glides to this.
    float target = 0;
    double speed = 1;
    bool loops = false;
    double position = 0;

    bool ended() const;
    float next();
  };

  void open();
  void close();
  /// SDL gives no news of a sound server that has come back, so this looks for it when there is a sound to
  /// play.
  void reconnect();
  const std::vector<float>& samplesOf(const ui::Sound& sound);
  void mix(std::span<float> out);

  SDL_AudioDeviceID device_ = 0;
  Uint32 openedAt_ = 0;
  Uint32 retryAt_ = 0;
  std::string driver_;  // of the last device that opened
  std::map<const ui::Sound*, std::vector<float>> cache_;
  std::mutex mutex_;
  std::vector<Voice> voices_;
  /// The music that is still to be played, and where in it the next beat starts.
  std::deque<float> music_;
  size_t nextBeat_ = 0;
  float musicVolume_ = 0;
  float musicTarget_ = 0;
};

}  // namespace clew::desktop
