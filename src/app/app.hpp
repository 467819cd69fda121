#pragma once

#include "app/platform.hpp"
#include "app/replays/challenges.hpp"
#include "app/replays/stored_games.hpp"
#include "app/settings/language.hpp"
#include "app/window/input.hpp"
#include "app/window/mixer.hpp"
#include "app/window/navigator.hpp"
#include "app/window/notices.hpp"

namespace clew::app {

/// The arcade. It wires its parts to a platform, and runs them once a frame.
class App final : public AppHost {
 public:
  explicit App(const Platform& platform);

  /// Takes in what the storage has answered, and returns true once the arcade can start at this route. Call
  /// it until then, before anything else. The rest is loaded during play.
  bool load(std::string_view route);

  /// Events wait in order for the next update, so that none is lost.
  void post(const ui::Event& event) { input_.post(event); }
  /// What a gamepad reads now, or nothing when it has been unplugged. Returns whether that is news.
  bool readGamepad(int id, std::optional<ui::PadState> state);
  /// For a screen reader: presses the widget with this id, or with a `step` adjusts it.
  void activate(const std::string& id, int step);
  /// The window or tab gained or lost the player's attention.
  void setFocused(bool focused);
  /// The answer to System::fetchCatalogue, which is empty if that failed.
  void takeCatalogue(std::string_view language, std::string catalogue);

  /// Opens a file, or with no name a pasted text, wherever it belongs, or says why not. `read` gives its
  /// bytes, or throws.
  void open(const std::string& name, const std::function<std::string()>& read,
            decltype(games::File::beside) beside = {});
  /// The same for a file that record::isExport knows, which may be too large to read at once.
  void import(const std::string& name, std::unique_ptr<play::FileReader> file);
  /// Goes where an address's fragment points.
  void follow(std::string_view fragment);

  /// `seconds` have passed since the last update.
  void update(float seconds);
  void draw(ui::Canvas& canvas, const Viewport& viewport);
  /// How long the platform may sleep if no event comes. 0 asks for a frame, and nothing for none at all.
  std::optional<float> sleepSeconds() const;
  /// Input waits, or the widgets have changed since they were drawn.
  bool busy() const { return tree_.stale() || input_.waiting(); }

  /// For a screen reader: the screen, what has happened, and the control in focus.
  std::string status() const;
  const ui::Tree& tree() const { return tree_; }
  /// A widget's rectangle in the units of pointer events.
  ui::Rect toViewport(ui::Rect rect) const { return ui::Matrix::scale(zoom_)(rect); }
  Navigator& navigator() { return navigator_; }
  const Navigator& navigator() const { return navigator_; }
  const ui::theme::Palette& palette() const;

  core::Settings& settings() override { return profile_.settings(); }
  void play(const ui::Sound& sound, float speed) override { mixer_.play(sound, speed); }
  void notify(std::string text) override { toast_.show(std::move(text)); }
  void vibrate(int milliseconds) override;
  void show(std::unique_ptr<ui::Screen> dialog) override { navigator_.show(std::move(dialog)); }
  void close() override { navigator_.close(); }

  play::Context context() override { return {profile_, tasks_}; }
  void review(const record::Playthrough& game) override;
  void showPause() override;
  void showSettings() override;
  void showHelp(size_t page) override;
  bool hasAllCode() const override { return loader_.hasAllCode(); }
  void withAllCode(const std::function<void()>& action) override { loader_.whenReady(nullptr, {}, action); }
  void saveFile(const std::string& name, const std::string& bytes) override;
  void showDaily() override;
  void showPuzzle(std::string_view game, std::string name) override;
  void showOnline(std::string room) override;
  void closeOver(const ui::Screen& dialog) override { navigator_.closeOver(dialog); }
  std::string linkTo(std::string_view route) const override {
    return system_.site() + '#' + std::string(route);
  }
  void copy(const std::string& text) override { system_.copy(text); }
  games::OnlineSystem& online() override { return system_.online(); }
  void askForFile(std::string title, std::string about) override;
  void go(std::string_view route) override;

  System& system() override { return system_; }
  Loader& loader() override { return loader_; }
  ui::Bindings& bindings() override { return input_.bindings(); }
  void showReplays() override;
  void watch(const play::History::Entry& game, ViewerStart start) override { opener_.open(game, start); }
  void playOwn(const games::Entry& game) override;
  void resume(const games::Entry& game, const std::string& slot) override;
  void start(const record::Playthrough& game) override;

 private:
  /// Opens the game once it is loaded, and then calls `then`.
  void enter(const games::Entry& game, const std::function<void(games::GameScreen&)>& then);
  /// Calls `go` at once, unless the player is in a room and must first agree to leave it.
  void outOfRoom(const std::function<void()>& go);
  bool attended() const;
  bool animating() const;
  void followProfile();
  void dispatch(ui::Event event);
  void pauseIfRunning();
  void updateSound();

  System& system_;
  play::Profile profile_;
  play::Tasks tasks_;
  Input input_{profile_.settings()};
  Mixer mixer_;
  LanguageLoader language_{system_, profile_.settings()};
  ui::Tree tree_;
  Loader loader_{*this, system_};
  Navigator navigator_{*this, tree_};
  ReplayOpener opener_{*this};
  Toast toast_;
  StorageNotices storageNotices_;
  Announcer announcer_;

  /// The revision of the profile that the screens were last told of.
  std::optional<uint64_t> shownRevision_;
  bool fetching_ = false;
  const ui::Screen* lastPage_ = nullptr;
  float fade_ = 0;
  float zoom_ = 1;
  bool focused_ = true;
  bool wasAnimating_ = false;
  bool wasAway_ = false;  // since the last update
  std::optional<bool> upright_;
};

}  // namespace clew::app
