#include "ui/sound/music.hpp"

#include <optional>

#include "core/random.hpp"
#include "ui/draw/geometry.hpp"

namespace clew::ui {
namespace {

constexpr int kBarsASection = 8;
constexpr int kOctave = 7;

/// The sections of a round: the theme, an answer a third lower, a quiet interlude, and the theme a fourth
/// higher with the instruments changed round.
enum class Section : uint8_t { Theme, Answer, Interlude, Reprise };
constexpr std::array kShifts{0, -2, 0, 3};

/// The degrees above a chord's root that the backing plays in each half beat. A 9 is a rest.
constexpr std::array<std::string_view, 5> kFigures{"09492949", "04749249", "90929497", "02479742",
                                                   "09942994"};

/// One of the tones that make up an instrument's note.
struct Partial {
  Wave wave;
  float ratio;
  float gain;
  /// In seconds. A length of 0 lasts as long as the note is held.
  float length;
  float attack = 0.004F;
};

constexpr std::array<std::array<Partial, 2>, 6> kTimbres{{
    {{{Wave::Sine, 1, 1.25F, 0.7F}, {Wave::Sine, 4, 0.3F, 0.12F}}},
    {{{Wave::Triangle, 1, 0.85F, 1.4F}, {Wave::Sine, 2, 0.25F, 0.5F}}},
    {{{Wave::Sine, 1, 0.75F, 0, 0.09F}, {Wave::Triangle, 2, 0.1F, 0, 0.14F}}},
    {{{Wave::Sine, 2, 0.6F, 1.8F}, {Wave::Sine, 6.02F, 0.12F, 0.5F}}},
    {{{Wave::Saw, 0.997F, 0.8F, 0, 0.05F}, {Wave::Saw, 1.003F, 0.6F, 0, 0.05F}}},
    {{{Wave::Saw, 1, 1, 0}, {Wave::Triangle, 0.5F, 0.5F, 0}}},
}};

std::optional<int> degreeOf(char sign) {
  if (sign >= '1' && sign <= '9') return sign - '1';
  if (sign >= 'e' && sign <= 'g') return sign - 'h';
  return sign == 'A' ? std::optional(9) : std::nullopt;
}

/// Writes the notes of one half beat.
class Scorer {
 public:
  Scorer(const Tune& tune, int step, Sound& sound)
      : tune_(tune),
        sound_(sound),
        steps_(2 * tune.beatsABar()),
        bar_(step / steps_),
        step_(step % steps_),
        section_(static_cast<Section>(bar_ / kBarsASection % 4)),
        shift_(kShifts[static_cast<size_t>(section_)]),
        root_((tune.chords[static_cast<size_t>(bar_ % kBarsASection)] - '1' + shift_ + kOctave) % kOctave),
        stepSeconds_(tune.beatSeconds() / 2),
        start_(real(step % 2) * stepSeconds_),
        random_(static_cast<uint64_t>(step), core::Stream::Decoration) {}

  void melody() {
    const Instrument lead = section_ == Section::Reprise ? tune_.backing : tune_.lead;
    if (section_ == Section::Interlude) {
      if (step_ == 0 || (step_ % 2 == 0 && random_.below(3) == 0))
        play(Instrument::Bell, root_ + 2 * random_.below(3), 2, 0.13F);
      return;
    }
    const std::string_view rest =
        tune_.melody.substr(static_cast<size_t>(int64_t{bar_ % kBarsASection} * (steps_ + 1) + step_));
    if (const std::optional<int> degree = degreeOf(rest.front())) {
      const size_t held = std::min(rest.find_first_not_of('-', 1), rest.size());
      play(lead, *degree + shift_, static_cast<int>(held), step_ % 2 == 0 ? 0.2F : 0.16F);
    }
  }

  void backing() {
    // Each pair of bars draws its figure anew, so no round is like another.
    core::Random choice(static_cast<uint64_t>(bar_ / 2), core::Stream::Seeds);
    const int above =
        kFigures[static_cast<size_t>(choice.below(kFigures.size()))][static_cast<size_t>(step_)] - '0';
    const Instrument backing = section_ == Section::Reprise ? tune_.lead : tune_.backing;
    if (above != 9)
      play(backing, root_ + above - kOctave, 1, section_ == Section::Interlude ? 0.11F : 0.075F);
  }

  void chord() {
    if (step_ != 0) return;
    const float bar = real(steps_) * stepSeconds_;
    add({Wave::Sine, 0, bar * 1.1F, pitchOf(root_ - 2 * kOctave), 0, 0.15F, 0.03F});
    for (const int above : {2, 4})
      add({Wave::Triangle, 0, bar * 1.5F, pitchOf(root_ + above - kOctave), 0, 0.04F, bar * 0.4F});
  }

  void drums(float danger) {
    if (danger <= 0) return;
    const int leap = step_ % 4 == 3 ? kOctave : 0;
    add({Wave::Saw, 0, stepSeconds_ * 1.2F, pitchOf(root_ + leap - 2 * kOctave), 0, 0.2F * danger, 0.008F});
    if (step_ % 2 == 0) add({Wave::Sine, 0, 0.16F, 130, 48, 0.26F * danger});
    if (step_ % 2 == 1) add({Wave::Noise, 0, 0.06F, 5000, 3500, 0.07F * danger});
    if (danger > 0.6F) add({Wave::Noise, stepSeconds_ / 2, 0.04F, 5000, 3500, 0.12F * (danger - 0.6F)});
  }

 private:
  float pitchOf(int degree) const {
    constexpr int kBelow = 4;
    const int raised = degree + kBelow * kOctave;
    return note(tune_.key + 12 * (raised / kOctave - kBelow) +
                tune_.mode[static_cast<size_t>(raised % kOctave)]);
  }

  /// A tone with no `to` keeps its pitch.
  void add(Tone tone) {
    tone.start += start_;
    tone.gain *= tune_.gain;
    if (tone.to == 0) tone.to = tone.from;
    sound_.tones.push_back(tone);
  }

  void play(Instrument instrument, int degree, int steps, float gain) {
    for (const Partial& partial : kTimbres[static_cast<size_t>(instrument)]) {
      const float length = partial.length > 0 ? partial.length : real(steps) * stepSeconds_ * 1.3F + 0.2F;
      add({partial.wave, 0, length, pitchOf(degree) * partial.ratio, 0, gain * partial.gain, partial.attack});
    }
  }

  const Tune& tune_;
  Sound& sound_;
  /// The half beats in a bar, the bar's number, and this half beat's place in it.
  int steps_;
  int bar_;
  int step_;
  Section section_;
  int shift_;
  int root_;
  float stepSeconds_;
  float start_;
  core::Random random_;
};

}  // namespace

Sound composeBeat(const Tune& tune, int beat, float danger) {
  Sound sound;
  for (const int step : {2 * beat, 2 * beat + 1}) {
    Scorer scorer(tune, step, sound);
    scorer.melody();
    scorer.backing();
    scorer.chord();
    scorer.drums(danger);
  }
  return sound;
}

}  // namespace clew::ui
