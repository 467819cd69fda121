#pragma once

#include "core/job.hpp"
#include "ui/help_dialog.hpp"
#include "ui/screen.hpp"

namespace clew::ui {

/// The living picture of a game on the home screen: a game that plays itself.
class Poster {
 public:
  virtual ~Poster() = default;

  virtual void update(float seconds) = 0;
  /// Covers the whole rectangle.
  virtual void draw(const Painter& paint, Rect rect) const = 0;
};

/// What the home screen says of a player's games.
struct Standing {
  /// Empty before the first result.
  std::string best;
  /// A game waits to be continued.
  bool waiting = false;
};

/// All that the arcade knows of how a game looks.
struct GameView {
  /// Both are marked for translation.
  const char* title;
  const char* tagline;
  std::vector<const Setting*> settings;
  const Sound& bed;

  std::unique_ptr<Screen> (*open)(Host& host);
  /// These two make its card on the home screen.
  std::unique_ptr<Poster> (*poster)();
  Standing (*standing)(Saves& saves);
  std::vector<HelpPage> (*help)();
  /// Of the files that its screen opens, such as ".tmj". A file with no known one goes to the game in view.
  std::vector<std::string_view> extensions = {};
  /// Makes what answers Host::work, in a game that asks for any. It runs off the drawing thread.
  std::unique_ptr<core::Engine> (*engine)() = nullptr;
};

}  // namespace clew::ui
