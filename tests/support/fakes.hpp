// Stand-ins for all that a platform gives the arcade.
#pragma once

#include <map>
#include <set>
#include <utility>

#include "app/system.hpp"
#include "core/asset.hpp"
#include "games/common/host.hpp"
#include "platform/desktop/online/online.hpp"
#include "support/player.hpp"
#include "support/simulated_network.hpp"
#include "ui/draw/art.hpp"

namespace clew::test {

class CountingSpeaker final : public ui::Speaker {
 public:
  void play(const ui::Sound& /*sound*/, float /*volume*/, float /*speed*/) override { ++played; }
  void setAmbience(const ui::Sound* sound, float /*volume*/) override { ambience = sound; }
  void queueMusic(std::span<const float> /*samples*/, float seconds) override { *music += seconds; }
  std::optional<float> musicAhead() override { return music; }
  void setMusicVolume(float volume) override { musicVolume = volume; }

  /// The seconds of music that wait. A test that wants any to be made sets it to 0.
  std::optional<float> music;
  float musicVolume = 0;
  int played = 0;
  const ui::Sound* ambience = nullptr;
};

/// Draws nothing. It keeps every text until a test clears them, and throws at a picture that does not exist
/// or a point that is no number.
class TextCanvas final : public ui::Canvas {
 public:
  void fill(std::span<const ui::Vec> outline, ui::Color /*color*/) override { check(outline); }
  void stroke(std::span<const ui::Vec> line, float /*width*/, ui::Color /*color*/) override { check(line); }
  void gradient(ui::Rect /*rect*/, ui::Color /*top*/, ui::Color /*bottom*/) override {}
  void sprite(std::string_view name, int /*pixels*/, const ui::Matrix& place, ui::Color /*tint*/) override {
    core::findAsset(ui::art(), name);
    check({&place.origin, 1});
  }
  void text(std::string_view line, int /*pixels*/, bool /*bold*/, const ui::Matrix& /*place*/,
            ui::Color /*color*/) override {
    texts.emplace(line);
  }
  float measure(std::string_view line, int pixels, bool /*bold*/) override {
    const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    return ui::real(std::count_if(line.begin(), line.end(), startsCharacter)) * ui::real(pixels) * 0.53F;
  }
  void setClip(ui::Rect /*rect*/) override {}
  void setBlend(ui::Blend /*blend*/) override {}
  void beginLayer(int /*id*/, int /*width*/, int /*height*/, ui::Color /*background*/) override {}
  void endLayer() override {}
  bool cachesLayers() const override { return true; }
  void drawLayer(int /*id*/, ui::Rect /*rect*/) override {}

  std::set<std::string> texts;

 private:
  static void check(std::span<const ui::Vec> points) {
    for (const ui::Vec point : points) {
      if (!std::isfinite(point.x + point.y)) throw std::logic_error("a point is not finite");
    }
  }
};

/// Its rooms are on a simulated server, whose time the test must let pass.
class SimulatedOnline final : public games::OnlineSystem {
 public:
  play::Network& network() override { return device; }
  std::string homeSite() const override { return "https://clew.test/"; }
  std::vector<std::string> qrCode(const std::string& text) override {
    return desktop::DesktopOnline::encodeQrCode(text);
  }
  void askForLine(const std::string& /*label*/, const std::string& /*text*/,
                  std::function<void(const std::string&)> then) override {
    answer = std::move(then);
  }
  std::string note() const override { return kept; }
  void setNote(const std::string& text) override { kept = text; }

  SimulatedServer server;
  SimulatedDevice device{server};
  std::function<void(const std::string&)> answer;
  std::string kept;
};

class NotingSystem final : public app::System {
 public:
  Code code(std::string_view part) const override { return loaded.contains(part) ? Code::Ready : others; }
  void pickFile() override {}
  void paste() override {}
  std::unique_ptr<play::FileWriter> createFile(const std::string& name) override {
    return std::make_unique<TextWriter>([this, name](std::string text) { saved = {name, std::move(text)}; });
  }
  void copy(const std::string& text) override { copied = text; }
  std::string site() const override { return "https://clew.test/"; }
  SimulatedOnline& online() override { return online_; }
  void fetchCatalogue(const std::string& language) override { onCatalogue(language); }
  bool offers(Extra /*extra*/) const override { return true; }
  void vibrate(int /*milliseconds*/) override { ++vibrations; }

  /// The parts of the program that are there, and the state of the others.
  std::set<std::string_view> loaded;
  Code others = Code::Ready;
  games::File saved;
  std::string copied;
  int vibrations = 0;
  std::function<void(const std::string&)> onCatalogue;

 private:
  SimulatedOnline online_;
};

}  // namespace clew::test
