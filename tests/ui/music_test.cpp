#include "support/music.hpp"

#include "app/window/mixer.hpp"
#include "core/bytes.hpp"
#include "support/checks.hpp"
#include "support/fakes.hpp"

namespace clew::ui {
namespace {

TEST(Music, EveryTuneIsAboutAsLoudAndNoneClipsEvenInDanger) {
  for (const auto& [name, tune] : test::allTunes()) {
    // A tune's first bars are a little louder or softer than its whole.
    EXPECT_NEAR(test::loudnessOf(test::render(*tune, 20, 0)), -21, 1.5) << name;
    EXPECT_LT(test::peakOf(test::render(*tune, 8, 1)), 0.9) << name;
  }
}

TEST(Music, EachBeatStartsAndEndsInSilenceSoThatBeatsJoinWithoutAClick) {
  for (const auto& [name, tune] : test::allTunes()) {
    for (const int beat : {0, 1, 70, 101}) {
      const std::vector<float> samples = synthesise(composeBeat(*tune, beat, 1));
      EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 0.001) << name;
    }
  }
}

TEST(Music, NoPassageOfTwoBarsComesAgainWithinAMinute) {
  for (const auto& [name, tune] : test::allTunes()) {
    ASSERT_EQ(tune->melody.size() + 1, tune->chords.size() * (2 * static_cast<size_t>(tune->beatsABar()) + 1))
        << name;
    std::map<uint64_t, float> heardAt;
    for (int first = 0; real(first) * tune->beatSeconds() < 600; first += tune->beatsABar()) {
      core::ByteWriter notes;
      for (int beat = first; beat < first + 2 * tune->beatsABar(); ++beat) {
        for (const Tone& tone : composeBeat(*tune, beat, 0).tones)
          notes.integer(beat - first).integer(std::lround(tone.from)).integer(std::lround(tone.start * 100));
      }
      const float now = real(first) * tune->beatSeconds();
      if (heardAt.contains(notes.hash())) EXPECT_GE(now - heardAt[notes.hash()], 60) << name;
      heardAt[notes.hash()] = now;
    }
  }
}

TEST(Music, DangerAddsToIt) {
  EXPECT_GT(test::loudnessOf(test::render(cycles::kTune, 4, 1)),
            test::loudnessOf(test::render(cycles::kTune, 4, 0)) + 1);
}

TEST(Music, IsKeptAheadOfTheSpeakerAndHasAVolumeOfItsOwn) {
  test::CountingSpeaker speaker;
  core::Settings settings;
  app::Mixer mixer(speaker, settings);
  speaker.music = 0;
  for (int wake = 0; wake < 12; ++wake) {
    mixer.updateMusic({&twenty48::kTune});
    *speaker.music -= app::Mixer::kMusicPeriod;
    EXPECT_THAT(*speaker.music, testing::AllOf(testing::Gt(0), testing::Lt(2)));
  }
  EXPECT_GT(speaker.musicVolume, 0);

  settings.set(kMusicVolume, "0");
  mixer.updateMusic({&twenty48::kTune});
  mixer.play({}, 1);
  EXPECT_FALSE(mixer.playsMusic());
  EXPECT_EQ(std::pair(speaker.musicVolume, speaker.played), std::pair(0.F, 1));
}

}  // namespace
}  // namespace clew::ui
