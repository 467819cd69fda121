#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace clew::ui {

constexpr int kSampleRate = 22050;

enum class Wave : uint8_t { Sine, Triangle, Saw, Noise };

/// One note. It swells for `attack`, then dies away. Times are in seconds.
struct Tone {
  Wave wave = Wave::Sine;
  float start = 0;
  float length = 0.1F;
  /// The pitch glides from `from` to `to`, in hertz. For noise they are the filter's cutoff.
  float from = 440;
  float to = 440;
  float gain = 0.3F;
  float attack = 0.004F;
};

/// Define each Sound as a constant, because a Speaker identifies it by its address.
struct Sound {
  std::vector<Tone> tones;
  /// For an ambience: the length of its loop. Tones that run past the end wrap round, so it has no seam.
  float loop = 0;
};

/// Makes a sound's samples one tone at a time, since an ambience takes longer than a frame.
class Synthesiser {
 public:
  explicit Synthesiser(const Sound& sound);

  const Sound& sound() const { return *sound_; }
  /// Returns true once every tone is in.
  bool advance();
  /// Mono samples between -1 and 1. Call it once, at the end.
  std::vector<float> take();

 private:
  const Sound* sound_;
  std::vector<float> samples_;
  size_t tones_ = 0;
};

/// The same all at once.
std::vector<float> synthesise(const Sound& sound);

/// The pitch this many semitones from the A at 440 Hz.
float note(int semitones);
/// Notes one after another, `gap` seconds apart.
Sound melody(Wave wave, const std::vector<int>& semitones, float gap, float length, float gain);
/// An ambience that hums a keynote and its fifth, and so goes with any tune in that key.
Sound drone(Wave wave, int key, float gain);
/// An ambience of slow chords that melt into each other, `seconds` each.
Sound chords(Wave wave, const std::vector<std::vector<int>>& semitones, float seconds, float gain);

/// What a platform plays sound with. With no audio device it stays silent.
class Speaker {
 public:
  virtual ~Speaker() = default;

  /// A `speed` of 2 is an octave up.
  virtual void play(const Sound& sound, float volume, float speed) = 0;
  /// Loops an ambience in place of the last one. Null stops it.
  virtual void setAmbience(const Sound* ambience, float volume) = 0;

  /// Music is queued a beat at a time. The next beat starts `seconds` after this one, whose samples may ring
  /// on.
  virtual void queueMusic(std::span<const float> samples, float seconds) = 0;
  /// The seconds until the next beat is due, or nothing while no sound can be made.
  virtual std::optional<float> musicAhead() = 0;
  virtual void setMusicVolume(float volume) = 0;
};

}  // namespace clew::ui
