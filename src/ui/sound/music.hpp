#pragma once

#include <array>
#include <string_view>

#include "ui/sound/sound.hpp"

namespace clew::ui {

enum class Instrument : uint8_t { Marimba, Harp, Flute, Bell, Reed, Synth };

/// The semitones of a scale's seven degrees.
using Mode = std::array<int8_t, 7>;
constexpr Mode kMajor{0, 2, 4, 5, 7, 9, 11};
constexpr Mode kDorian{0, 2, 3, 5, 7, 9, 10};
constexpr Mode kPhrygian{0, 1, 3, 5, 7, 8, 10};
constexpr Mode kLydian{0, 2, 4, 6, 7, 9, 11};
constexpr Mode kMixolydian{0, 2, 4, 5, 7, 9, 10};
constexpr Mode kMinor{0, 2, 3, 5, 7, 8, 10};

/// A theme of eight bars, from which the music is spun out without end. Define each as a constant, because a
/// Mixer identifies it by its address.
struct Tune {
  /// The keynote, in semitones from the A at 440 Hz.
  int key;
  Mode mode;
  int beatsAMinute;
  Instrument lead;
  Instrument backing;
  /// The degree of each bar's chord, from 1 to 7.
  std::string_view chords;
  /// The bars, with a space between them and a character for each half beat: a degree from 1 to 9, A for the
  /// tenth, e to g for the degrees from the fifth below, "-" to hold a note, or "." for a rest.
  std::string_view melody;
  /// Evens out the loudness of tunes.
  float gain = 1;

  int beatsABar() const { return static_cast<int>(melody.find(' ')) / 2; }
  float beatSeconds() const { return 60.F / static_cast<float>(beatsAMinute); }
};

/// What a screen wants to be heard.
struct Cue {
  /// Null is silence.
  const Tune* tune = nullptr;
  /// From 0 to 1. It brings in drums and a driving bass.
  float danger = 0;
};

/// The notes that start in one beat, counted from 0. They may ring on into later beats.
/// The page loads it after the first frame, and so it must stay a function of its own.
[[gnu::noinline]] Sound composeBeat(const Tune& tune, int beat, float danger);

}  // namespace clew::ui
