// Usage: sound_render FOLDER
// Writes each tune, and each region's last dive as it is heard at the usual volumes, as WAV files, and
// measures them.

#include <fmt/format.h>

#include <numeric>

#include "app/window/mixer.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/sound/effects.hpp"
#include "games/dive/screen/story/stories.hpp"
#include "support/music.hpp"
#include "support/stored_dives.hpp"

namespace clew {
namespace {

using test::samplesIn;

constexpr float kSeconds = 150;

/// Records what a game plays.
class Recorder final : public ui::Speaker, public ui::Host {
 public:
  explicit Recorder(float seconds) : samples(samplesIn(seconds)) {}

  void play(const ui::Sound& sound, float volume, float /*speed*/) override {
    test::mixIn(samples, now, synthesise(sound), volume);
  }
  void setAmbience(const ui::Sound* ambience, float volume) override {
    const std::vector<float> loop = synthesise(*ambience);
    for (size_t start = 0; start < samples.size(); start += loop.size())
      test::mixIn(samples, start, loop, volume);
    seam = std::abs(loop.back() - loop.front());
  }
  void queueMusic(std::span<const float> beat, float seconds) override {
    test::mixIn(samples, nextBeat_, beat, musicVolume_);
    nextBeat_ += samplesIn(seconds);
  }
  std::optional<float> musicAhead() override { return static_cast<float>(nextBeat_ - now) / ui::kSampleRate; }
  void setMusicVolume(float volume) override { musicVolume_ = volume; }

  core::Settings& settings() override { return settings_; }
  void play(const ui::Sound& sound, float speed) override { mixer.play(sound, speed); }
  void notify(std::string /*text*/) override {}
  void vibrate(int /*milliseconds*/) override {}
  void show(std::unique_ptr<ui::Screen> /*dialog*/) override {}
  void close() override {}

 private:
  core::Settings settings_;
  size_t nextBeat_ = 0;
  float musicVolume_ = 0;

 public:
  app::Mixer mixer{*this, settings_};
  std::vector<float> samples;
  size_t now = 0;
  /// The jump where the ambience's loop starts again.
  float seam = 0;
};

void writeWav(const std::filesystem::path& path, std::span<const float> samples) {
  std::string bytes;
  const auto number = [&bytes](size_t value, int width) {
    for (int i = 0; i < width; ++i) bytes += static_cast<char>(value >> (8 * i));
  };
  bytes += "RIFF";
  number(36 + 2 * samples.size(), 4);
  bytes += "WAVEfmt ";
  for (const auto& [value, width] :
       {std::pair{16, 4}, {1, 2}, {1, 2}, {ui::kSampleRate, 4}, {2 * ui::kSampleRate, 4}, {2, 2}, {16, 2}})
    number(static_cast<size_t>(value), width);
  bytes += "data";
  number(2 * samples.size(), 4);
  for (const float sample : samples)
    number(static_cast<size_t>(std::lround(std::clamp(sample, -1.F, 1.F) * INT16_MAX)), 2);
  shell::writeFile(path, bytes);
}

/// The highest correlation of two passages of two bars that lie within a minute. A repeat would give 1.
double likenessIn(std::span<const float> samples, const ui::Tune& tune) {
  const size_t bar = samplesIn(tune.beatSeconds()) * static_cast<size_t>(tune.beatsABar());
  const auto product = [&](size_t a, size_t b) {
    return std::inner_product(&samples[a], &samples[a + 2 * bar], &samples[b], 0.0);
  };
  double most = 0;
  for (size_t first = 0; first + 2 * bar < samples.size(); first += bar) {
    for (size_t second = first + bar; second + 2 * bar < samples.size() && second - first < samplesIn(60);
         second += bar)
      most =
          std::max(most, product(first, second) / std::sqrt(product(first, first) * product(second, second)));
  }
  return most;
}

void renderTunes(const std::filesystem::path& folder) {
  fmt::print("{:10} {:>9} {:>6} {:>15} {:>15} {:>9}\n", "tune", "loudness", "peak", "in danger: loud",
             "in danger: peak", "likeness");
  for (const auto& [name, tune] : test::allTunes()) {
    const std::vector<float> calm = test::render(*tune, kSeconds, 0);
    const std::vector<float> tense = test::render(*tune, kSeconds, 1);
    writeWav(folder / (name + ".wav"), calm);
    writeWav(folder / (name + "-danger.wav"), tense);
    fmt::print("{:10} {:6.1f} dB {:6.2f} {:12.1f} dB {:15.2f} {:9.2f}\n", name, test::loudnessOf(calm),
               test::peakOf(calm), test::loudnessOf(tense), test::peakOf(tense), likenessIn(calm, *tune));
  }
}

void renderDive(const std::filesystem::path& folder, std::string_view name) {
  const record::Playthrough stored = test::storedDive(name, "pearls");
  dive::State state = dive::start(dive::readSetup(stored.options()));
  Recorder recorder(static_cast<float>(stored.steps()) / dive::kTicksPerSecond + 2);
  recorder.mixer.setAmbience(&dive::ambienceOf(state.cave->look));
  for (const record::Input input : stored.inputs()) {
    recorder.mixer.updateMusic({&dive::tuneOf(state.cave->look), dangerIn(state)});
    const dive::Events events = advance(state, input);
    playSounds(recorder, state, events);
    recorder.now = samplesIn(static_cast<float>(state.ticks) / dive::kTicksPerSecond);
  }
  writeWav(folder / ("dive-" + std::string(name) + ".wav"), recorder.samples);
  fmt::print("{:10} {:6.1f} dB {:6.2f} {:9.4f}\n", name, test::loudnessOf(recorder.samples),
             test::peakOf(recorder.samples), recorder.seam);
}

}  // namespace
}  // namespace clew

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("Usage: sound_render FOLDER");
  std::filesystem::create_directories(argv[1]);
  clew::renderTunes(argv[1]);
  fmt::print("\n{:10} {:>9} {:>6} {:>9}\n", "dive", "loudness", "peak", "loop seam");
  for (size_t region = 0; region < clew::dive::kRegions; ++region)
    clew::renderDive(argv[1], clew::dive::kDives[clew::dive::endOfRegion(region) - 1]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
