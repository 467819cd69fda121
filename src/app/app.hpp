#pragma once

#include <deque>

#include "app/home_screen.hpp"
#include "app/library.hpp"
#include "app/notices.hpp"
#include "app/settings_store.hpp"
#include "app/tasks.hpp"

namespace clew::app {

/// What a platform gives the arcade.
struct Platform {
  ui::Storage& storage;
  ui::Speaker& speaker;
  ui::Background& background;
  /// Unix time in milliseconds.
  std::function<int64_t()> now;
  uint64_t entropy = 0;
  /// The device to show controls for until one is used.
  ui::Device device = ui::Device::Mouse;
  bool prefersReducedMotion = false;
  /// Opens the system's file picker, where there is one. The choice comes to App::open.
  std::function<void()> pickFile = {};
};

struct Viewport {
  /// In the units of pointer events: CSS pixels, or a window's points.
  ui::Vec size;
  /// Device pixels to each of those.
  float density = 1;
};

/// The arcade: its pages and dialogs, and the flow of input, time and sound between them and a platform.
class App final : public ui::Host {
 public:
  explicit App(const Platform& platform);

  /// Events wait in order for the next update, so that none is lost.
  void post(const ui::Event& event) { events_.push_back(event); }
  /// The window or tab gained or lost the player's attention.
  void setFocused(bool focused);
  /// A few words for the player, from the platform.
  void notify(std::string text);

  /// Hands a file to its game and goes there, or says why not. `read` gives its bytes, or throws.
  void open(const std::string& name, const std::function<std::string()>& read);

  /// `seconds` have passed since the last update.
  void update(float seconds);
  void draw(ui::Canvas& canvas, const Viewport& viewport);
  /// How long the platform may sleep if no event comes. 0 asks for a frame; nothing, for none at all.
  std::optional<float> sleepSeconds() const;
  /// Input waits, or the widgets have changed since they were drawn.
  bool busy() const { return tree_.stale() || !events_.empty(); }

  std::string_view route() const { return game_ == nullptr ? "" : game_->id; }
  /// For a screen reader: the screen, what has happened, and the control in focus.
  std::string status() const;
  const ui::Tree& tree() const { return tree_; }
  /// A widget's rectangle in the units of pointer events.
  ui::Rect toViewport(ui::Rect rect) const { return ui::Matrix::scale(zoom_)(rect); }
  ui::Screen& page() const;
  Library& library() { return library_; }

  ui::Saves& saves() override { return library_; }
  ui::Settings& settings() override { return store_.settings(); }
  void play(const ui::Sound& sound, float speed) override;
  uint64_t freshSeed() override { return library_.freshSeed(); }
  std::shared_ptr<const ui::Task> work(std::string_view game, std::string request) override {
    return tasks_.start(game, std::move(request));
  }
  void show(std::unique_ptr<ui::Screen> dialog) override;
  void close() override;
  void showPause() override;
  void showSettings() override;
  void showHelp(size_t page) override;
  void askForFile(std::string title, std::string about) override;
  void go(std::string_view route) override;

 private:
  ui::Screen& top() const { return dialogs_.empty() ? page() : *dialogs_.back(); }
  bool attended() const;
  bool animating() const;
  void dispatch(ui::Event event);
  void closeDialogs();
  void pauseIfRunning();
  void reportFaults();
  void updateBed();
  float volume(const ui::Setting& setting) const;

  Platform platform_;
  SettingsStore store_;
  Library library_;
  Tasks tasks_{platform_.background};
  ui::Tree tree_;
  Toast toast_;
  std::unique_ptr<HomeScreen> home_;
  std::map<const games::Entry*, std::unique_ptr<ui::Screen>> opened_;  // kept, so that a round survives Back
  const games::Entry* game_ = nullptr;
  std::vector<std::unique_ptr<ui::Screen>> dialogs_;
  std::vector<std::unique_ptr<ui::Screen>> closed_;  // until their own code has returned
  std::deque<ui::Event> events_;
  float zoom_ = 1;
  float sinceInput_ = 0;
  float sinceFault_ = 1e9F;
  bool focused_ = true;
  bool wasAnimating_ = false;
  bool wasAway_ = false;  // since the last update
  std::optional<bool> upright_;
};

}  // namespace clew::app
