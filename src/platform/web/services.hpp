#pragma once

#include <set>

#include "app/system.hpp"
#include "platform/web/online.hpp"
#include "play/work/background.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/sound/sound.hpp"

/// The platform's services, each handing its calls to the page.
namespace clew::web {

class PageCanvas final : public ui::Canvas {
 public:
  /// The page's canvas forgets its clip and blend when it is resized.
  void beginFrame() { clip_ = {}; }

  void fill(std::span<const ui::Vec> outline, ui::Color color) override;
  void stroke(std::span<const ui::Vec> line, float width, ui::Color color) override;
  void gradient(ui::Rect rect, ui::Color top, ui::Color bottom) override;
  void sprite(std::string_view name, int pixels, const ui::Matrix& place, ui::Color tint) override;
  void text(std::string_view line, int pixels, bool bold, const ui::Matrix& place, ui::Color color) override;
  float measure(std::string_view line, int pixels, bool bold) override;
  void setClip(ui::Rect rect) override;
  void setBlend(ui::Blend blend) override;
  void beginLayer(int id, int width, int height, ui::Color background) override;
  void endLayer() override;
  void drawLayer(int id, ui::Rect rect) override;
  bool cachesLayers() const override { return true; }

 private:
  ui::Rect clip_;
  ui::Blend blend_ = ui::Blend::Normal;
};

class PageSpeaker final : public ui::Speaker {
 public:
  void play(const ui::Sound& sound, float volume, float speed) override;
  void setAmbience(const ui::Sound* ambience, float volume) override;
  void queueMusic(std::span<const float> samples, float seconds) override;
  std::optional<float> musicAhead() override;
  void setMusicVolume(float volume) override;

  /// Works a little on an ambience that is wanted. If it returns true, another frame should follow.
  bool prepare();

 private:
  void add(const ui::Sound& sound, const std::vector<float>& samples);

  std::optional<ui::Synthesiser> wanted_;
  std::set<const ui::Sound*> known_;
};

class PageBackground final : public play::Background {
 public:
  void add(play::WorkReply reply) { replies_.push_back(std::move(reply)); }

  void start(play::WorkRequest request) override;
  void cancel(uint32_t id) override;
  std::vector<play::WorkReply> takeReplies() override;

 private:
  std::vector<play::WorkReply> replies_;
};

class PageSystem final : public app::System {
 public:
  Code code(std::string_view part) const override;
  void fetchCode(std::string_view part) override;
  void pickFile() override;
  void paste() override;
  std::unique_ptr<play::FileWriter> createFile(const std::string& name) override;
  void copy(const std::string& text) override;
  std::string site() const override { return online_.homeSite(); }
  PageOnline& online() override { return online_; }
  void fetchCatalogue(const std::string& language) override;
  bool offers(Extra extra) const override;
  void toggleFullScreen() override;
  bool install() override;
  void vibrate(int milliseconds) override;

 private:
  PageOnline online_;
};

}  // namespace clew::web
