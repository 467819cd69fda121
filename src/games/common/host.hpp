#pragma once

#include "games/common/online.hpp"
#include "play/context.hpp"
#include "ui/sound/music.hpp"
#include "ui/widgets/host.hpp"

namespace clew::games {

/// A file that the player has dropped, picked or named on the command line, or a text that was pasted.
struct File {
  /// It has no folder, and is empty for a pasted text.
  std::string name;
  std::string bytes;
  /// Reads a file that this one names by its path from here. Only the desktop has such files.
  std::function<std::optional<std::string>(const std::string& path)> beside = {};
};

/// What the arcade lends to a game's screen.
class GameHost : public ui::Host {
 public:
  virtual play::Context context() = 0;
  virtual OnlineSystem& online() = 0;
  play::Profile& profile() { return context().profile; }
  /// Whether the page has all of its code yet, and not only this game's.
  virtual bool hasAllCode() const = 0;
  /// Runs an action as soon as it has, which is mostly at once.
  virtual void withAllCode(const std::function<void()>& action) = 0;

  /// Opens the viewer on a game that has ended, and starts its review.
  virtual void review(const record::Playthrough& game) = 0;
  virtual void showPause() = 0;
  virtual void showSettings() = 0;
  virtual void showHelp(size_t page) = 0;
  virtual void showDaily() = 0;
  /// Opens one of a game's puzzles by its name, or with no name the one that suits the player.
  virtual void showPuzzle(std::string_view game, std::string name) = 0;
  /// Opens the ways to play online, or with a link or a code, that room.
  virtual void showOnline(std::string room) = 0;
  /// Closes the dialogs that lie over this one.
  virtual void closeOver(const ui::Screen& dialog) = 0;
  /// The whole link that leads to a route.
  virtual std::string linkTo(std::string_view route) const = 0;
  virtual void copy(const std::string& text) = 0;
  /// Gives the player a file, where downloads go.
  virtual void saveFile(const std::string& name, const std::string& bytes) = 0;
  /// Offers to choose a file or paste a text, after the words `about`. Either comes to GameScreen::open.
  virtual void askForFile(std::string title, std::string about) = 0;
  /// Opens a game by its id, or the home screen for "".
  virtual void go(std::string_view route) = 0;
};

/// The page of one game. It turns presses into input, and the game's events into pictures and sound.
class GameScreen : public ui::Screen {
 public:
  /// Takes a file that its GameView has vetted.
  virtual void open(const File& /*file*/) {}
  /// Goes on with the game in one of its slots.
  virtual void resume(const std::string& /*slot*/) {}
  /// Goes from a daily game, a retry, a challenge or the like to the player's own game.
  virtual void leaveSideGame() {}
  /// Opens one of its places by its route, such as "/chart". With "" it returns from there to the game.
  virtual void goTo(std::string_view /*place*/) {}
  /// The route of the place that Back leads to, for a place that lies within another.
  virtual std::string parent() const { return ""; }
  /// How many presses of Back lead from this place to the game.
  virtual size_t depth() const { return route().empty() ? 0 : 1; }
  /// An ambience to play in place of the game's usual one.
  virtual const ui::Sound* ambience() const { return nullptr; }
  virtual ui::Cue music() const { return {}; }
  /// What it adds to the pause menu.
  virtual std::vector<ui::Button> commands() { return {}; }
};

}  // namespace clew::games
