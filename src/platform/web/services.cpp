#include "platform/web/services.hpp"

#include <utility>

#include "platform/web/bridge.hpp"
#include "platform/web/files.hpp"
#include "ui/text/translate.hpp"

namespace clew::web {

using namespace ui;

namespace {

uint32_t packed(Color color) {
  return uint32_t{color.r} << 24 | uint32_t{color.g} << 16 | uint32_t{color.b} << 8 | color.a;
}

}  // namespace

void PageCanvas::fill(std::span<const Vec> outline, Color color) {
  clewFill(outline.data(), outline.size(), packed(color));
}

void PageCanvas::stroke(std::span<const Vec> line, float width, Color color) {
  clewStroke(line.data(), line.size(), width, packed(color));
}

void PageCanvas::gradient(Rect rect, Color top, Color bottom) {
  clewGradient(&rect, packed(top), packed(bottom));
}

void PageCanvas::sprite(std::string_view name, int pixels, const Matrix& place, Color tint) {
  clewSprite(name.data(), name.size(), pixels, &place, packed(tint));
}

void PageCanvas::text(std::string_view line, int pixels, bool bold, const Matrix& place, Color color) {
  clewText(line.data(), line.size(), pixels, bold, &place, packed(color));
}

float PageCanvas::measure(std::string_view line, int pixels, bool bold) {
  return line.empty() ? 0 : clewMeasure(line.data(), line.size(), pixels, bold);
}

void PageCanvas::setClip(Rect rect) {
  if (std::exchange(clip_, rect) == rect) return;
  clewClip(&rect);
  blend_ = Blend::Normal;  // a new clip means a restored context
}

void PageCanvas::setBlend(Blend blend) {
  if (std::exchange(blend_, blend) != blend) clewBlend(static_cast<int>(blend));
}

void PageCanvas::beginLayer(int id, int width, int height, Color background) {
  clewBeginLayer(id, width, height, packed(background));
  clip_ = {};
}

void PageCanvas::endLayer() {
  clewEndLayer();
  clip_ = {};
}

void PageCanvas::drawLayer(int id, Rect rect) { clewDrawLayer(id, &rect); }

void PageSpeaker::add(const Sound& sound, const std::vector<float>& samples) {
  known_.insert(&sound);
  clewAddSound(&sound, samples.data(), samples.size(), kSampleRate);
}

void PageSpeaker::play(const Sound& sound, float volume, float speed) {
  if (!known_.contains(&sound)) add(sound, synthesise(sound));
  clewPlay(&sound, volume, speed);
}

void PageSpeaker::setAmbience(const Sound* ambience, float volume) {
  const bool ready = ambience == nullptr || known_.contains(ambience);
  if (ready) {
    wanted_.reset();
  } else if (clewIsSpeakerAwake() && (!wanted_ || &wanted_->sound() != ambience)) {
    wanted_.emplace(*ambience);
  }
  clewSetAmbience(ready ? ambience : nullptr, volume);
}

void PageSpeaker::queueMusic(std::span<const float> samples, float seconds) {
  clewQueueMusic(samples.data(), samples.size(), kSampleRate, seconds);
}

std::optional<float> PageSpeaker::musicAhead() {
  const float seconds = clewMusicAhead();
  return seconds < 0 ? std::nullopt : std::optional(seconds);
}

void PageSpeaker::setMusicVolume(float volume) { clewSetMusicVolume(volume); }

bool PageSpeaker::prepare() {
  if (!wanted_) return false;
  if (wanted_->advance()) add(wanted_->sound(), wanted_->take());
  return true;
}

void PageBackground::start(play::WorkRequest request) {
  clewStartWork(request.id, static_cast<int>(request.kind), request.game.c_str(), request.bytes.data(),
                request.bytes.size());
}

void PageBackground::cancel(uint32_t id) { clewCancelWork(id); }

std::vector<play::WorkReply> PageBackground::takeReplies() { return std::exchange(replies_, {}); }

app::System::Code PageSystem::code(std::string_view part) const {
  return static_cast<Code>(clewCode(part.data(), part.size()));
}

void PageSystem::fetchCode(std::string_view part) { clewFetchCode(part.data(), part.size()); }

void PageSystem::pickFile() { clewPickFile(); }

void PageSystem::paste() { clewAskForText(tr("Paste it here:").c_str()); }

std::unique_ptr<play::FileWriter> PageSystem::createFile(const std::string& name) {
  return createDownload(name);
}

void PageSystem::copy(const std::string& text) {
  clewCopy(text.c_str(), tr("Copy this, and paste it in a message:").c_str());
}

void PageSystem::fetchCatalogue(const std::string& language) { clewFetchCatalogue(language.c_str()); }

bool PageSystem::offers(Extra extra) const { return clewOffers(static_cast<int>(extra)); }

void PageSystem::toggleFullScreen() { clewToggleFullScreen(); }

bool PageSystem::install() { return clewInstall(); }

void PageSystem::vibrate(int milliseconds) { clewVibrate(milliseconds); }

}  // namespace clew::web
