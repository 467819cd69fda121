#include "platform/desktop/sdl_speaker.hpp"

#include <algorithm>
#include <utility>

namespace clew::desktop {
namespace {

constexpr size_t kMostVoices = 24;
constexpr float kGlide = 6.F / ui::kSampleRate;  // of the remaining way, each sample
constexpr float kSilent = 0.001F;
/// A device that is lost sooner is broken, and opening it again would only spin.
constexpr Uint32 kLeastLifeMilliseconds = 500;
/// How long to wait before looking for a lost sound server again, and for a broken device.
constexpr Uint32 kRetryMilliseconds = 1000;
constexpr Uint32 kBrokenRetryMilliseconds = 30'000;

}  // namespace

bool SdlSpeaker::Voice::ended() const {
  return loops ? target == 0 && volume < kSilent : position >= static_cast<double>(samples->size() - 1);
}

float SdlSpeaker::Voice::next() {
  const auto index = static_cast<size_t>(position);
  const float from = (*samples)[index % samples->size()];
  const float to = (*samples)[(index + 1) % samples->size()];
  const auto share = static_cast<float>(position - static_cast<double>(index));
  position += speed;
  volume += (target - volume) * kGlide;
  return (from + (to - from) * share) * volume;
}

SdlSpeaker::SdlSpeaker() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
}

SdlSpeaker::~SdlSpeaker() { close(); }

void SdlSpeaker::open() {
  SDL_AudioSpec wanted{};
  wanted.freq = ui::kSampleRate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 1;
  wanted.samples = 512;
  wanted.userdata = this;
  wanted.callback = [](void* self, Uint8* bytes, int count) {
    static_cast<SdlSpeaker*>(self)->mix(
        {reinterpret_cast<float*>(bytes), static_cast<size_t>(count) / sizeof(float)});
  };
  openedAt_ = SDL_GetTicks();
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  retryAt_ = openedAt_ + kRetryMilliseconds;
  if (!works()) return;
  driver_ = SDL_GetCurrentAudioDriver();
  SDL_PauseAudioDevice(device_, 0);
}

void SdlSpeaker::close() {
  if (works()) SDL_CloseAudioDevice(std::exchange(device_, 0));
  voices_.clear();
}

void SdlSpeaker::followDevices(const SDL_AudioDeviceEvent& change) {
  if (change.iscapture != 0 || SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED) return;
  close();
  if (change.type == SDL_AUDIODEVICEADDED || change.timestamp - openedAt_ >= kLeastLifeMilliseconds) {
    open();
  } else {
    retryAt_ = change.timestamp + kBrokenRetryMilliseconds;
  }
}

void SdlSpeaker::reconnect() {
  if (works() || driver_.empty() || !SDL_TICKS_PASSED(SDL_GetTicks(), retryAt_)) return;
  retryAt_ = SDL_GetTicks() + kRetryMilliseconds;
  // The driver is named, or SDL would fall back on ALSA and take the card from a server that is starting.
  if (SDL_AudioInit(driver_.c_str()) == 0) open();
}

const std::vector<float>& SdlSpeaker::samplesOf(const ui::Sound& sound) {
  std::vector<float>& samples = cache_[&sound];
  if (samples.empty()) samples = ui::synthesise(sound);
  return samples;
}

void SdlSpeaker::play(const ui::Sound& sound, float volume, float speed) {
  reconnect();
  if (!works()) return;
  const Voice voice{&samplesOf(sound), volume, volume, speed};
  const std::lock_guard lock(mutex_);
  if (voices_.size() < kMostVoices) voices_.push_back(voice);
}

void SdlSpeaker::setAmbience(const ui::Sound* ambience, float volume) {
  if (ambience != nullptr) reconnect();
  if (!works()) return;
  const std::vector<float>* samples = ambience == nullptr ? nullptr : &samplesOf(*ambience);
  const std::lock_guard lock(mutex_);
  bool playing = false;
  for (Voice& voice : voices_) {
    if (voice.loops) voice.target = voice.samples == samples ? volume : 0;
    playing |= voice.samples == samples;
  }
  if (samples != nullptr && !playing) voices_.push_back({samples, 0, volume, 1, true});
}

void SdlSpeaker::queueMusic(std::span<const float> samples, float seconds) {
  const std::lock_guard lock(mutex_);
  music_.resize(std::max(music_.size(), nextBeat_ + samples.size()));
  const auto start = music_.begin() + static_cast<ptrdiff_t>(nextBeat_);
  std::transform(samples.begin(), samples.end(), start, start, std::plus());
  nextBeat_ += static_cast<size_t>(seconds * ui::kSampleRate);
}

std::optional<float> SdlSpeaker::musicAhead() {
  reconnect();
  if (!works()) return std::nullopt;
  const std::lock_guard lock(mutex_);
  return static_cast<float>(nextBeat_) / ui::kSampleRate;
}

void SdlSpeaker::setMusicVolume(float volume) {
  const std::lock_guard lock(mutex_);
  musicTarget_ = volume;
}

void SdlSpeaker::mix(std::span<float> out) {
  std::fill(out.begin(), out.end(), 0.F);
  const std::lock_guard lock(mutex_);
  for (size_t i = 0; i < out.size() && !music_.empty(); ++i, music_.pop_front()) {
    musicVolume_ += (musicTarget_ - musicVolume_) * kGlide;
    out[i] = music_.front() * musicVolume_;
  }
  nextBeat_ -= std::min(nextBeat_, out.size());
  for (Voice& voice : voices_) {
    for (size_t i = 0; i < out.size() && !voice.ended(); ++i) out[i] += voice.next();
  }
  for (float& sample : out) sample = std::clamp(sample, -1.F, 1.F);
  std::erase_if(voices_, [](const Voice& voice) { return voice.ended(); });
}

}  // namespace clew::desktop
