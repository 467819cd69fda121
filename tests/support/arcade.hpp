#pragma once

#include <array>

#include "app/app.hpp"
#include "app/sharing/transfers.hpp"
#include "games/list/routes.hpp"
#include "platform/desktop/desktop_system.hpp"
#include "support/fakes.hpp"
#include "ui/text/translate.hpp"

namespace clew::test {

/// The whole arcade, with no platform under it.
class Arcade {
 public:
  /// Its work waits in `background`.
  explicit Arcade(MemoryDisk& disk, ui::Vec size = {1280, 720}, app::Preferences preferences = {},
                  uint64_t entropy = 7)
      : storage(disk),
        app({*storage, speaker, background, system, [this] { return now++; }, entropy,
             std::move(preferences)}),
        size_(size) {
    start();
  }

  /// With a platform's own storage and background.
  Arcade(play::Storage& files, play::Background& work)
      : app({files, speaker, work, system, [this] { return now++; }, 7}), size_{1280, 720} {
    start();
  }

  void start() {
    system.onCatalogue = [this](const std::string& language) {
      app.takeCatalogue(language, std::string(core::findAsset(desktop::catalogues(), language)));
    };
    while (!app.load(games::kReplaysRoute)) continue;
    run(0);
  }

  /// Lets the engines finish all that they have been asked, and all that follows from that.
  void think() {
    while (background.worker.busy()) {
      background.finish();
      run(0);
    }
  }

  void open(const std::string& name, const std::string& bytes) {
    app.open(name, [&] { return bytes; });
    run(0);
  }

  /// Presses a widget by its English label, as a screen reader does, even if it has scrolled out of view.
  void choose(const char* label) {
    app.activate(find(ui::tr(label)).id, 0);
    run(0.2F);
  }

  void run(float seconds) {
    do {
      if (patient && app.navigator().top().working()) background.finish();
      system.online().server.run(std::lround(std::min(seconds, 0.02F) * 1000));
      app.update(std::min(seconds, 0.02F));
      seconds = std::max(0.F, seconds - 0.02F);
      if (app.busy() || seconds == 0) app.draw(canvas, {size_, 1});
    } while (seconds > 0 || app.busy() || (storage && storage->hasNews()) ||
             (patient && app.navigator().top().working()));
  }

  void key(std::string_view code) {
    app.post({.kind = ui::Event::Kind::KeyDown, .key = ui::findKey(code).value()});
    app.post({.kind = ui::Event::Kind::KeyUp, .key = ui::findKey(code).value()});
    run(0);
  }

  void tap(ui::Vec at) {
    for (const auto kind : {ui::Event::Kind::PointerDown, ui::Event::Kind::PointerUp}) {
      app.post({.kind = kind, .device = ui::Device::Touch, .pointer = 1, .at = at});
    }
    run(0);
  }

  void press(const std::string& label) { tap(app.toViewport(find(label).rect).centre()); }

  const ui::Node& find(const std::string& label) const {
    const auto& nodes = app.tree().nodes();
    const auto node = std::find_if(nodes.rbegin(), nodes.rend(),
                                   [&](const ui::Node& n) { return n.active() && n.label == label; });
    if (node == nodes.rend()) throw std::logic_error("nothing to press is named " + label);
    return *node;
  }

  int64_t fact(const char* name) const { return app.navigator().page().inspect().at(name); }

  /// What was last saved in a slot, after a save of the game in view.
  record::Record slot(const std::string& name) {
    app.navigator().page().suspend();
    const play::Save* save = app.profile().slots().current(name);
    if (save == nullptr) throw std::logic_error("the slot " + name + " is empty");
    return save->record;
  }

  std::string exportAll() {
    app::startExport(app);
    run(0);
    return system.saved.bytes;
  }

  int64_t now = kNoon;
  /// Whether `run` waits for long work to end.
  bool patient = true;
  std::optional<MemoryStorage> storage;
  NotingSystem system;
  CountingSpeaker speaker;
  PatientBackground background;
  TextCanvas canvas;
  app::App app;

 private:
  ui::Vec size_;
};

/// Plays the game of 2048 that is in view until no move is left.
inline void lose2048(Arcade& arcade) {
  for (size_t i = 0; arcade.fact("over") == 0; ++i)
    arcade.key(std::array{"KeyW", "KeyA", "KeyS", "KeyD"}[i % 4]);
}

}  // namespace clew::test
