#pragma once

#include "app/window/loader.hpp"

namespace clew::app {

enum class ViewerStart : uint8_t { Play, Review };

/// What the arcade lends to its own screens, beyond what a game gets.
class AppHost : public games::GameHost {
 public:
  virtual System& system() = 0;
  virtual Loader& loader() = 0;
  virtual ui::Bindings& bindings() = 0;

  virtual void showReplays() = 0;
  /// Opens the viewer on a game of the history, once its record has come from storage.
  virtual void watch(const play::History::Entry& game, ViewerStart start) = 0;

  /// Goes to the player's own game, even if a side game was last on screen.
  virtual void playOwn(const games::Entry& game) = 0;
  /// Goes to the game that waits in one of this game's slots.
  virtual void resume(const games::Entry& game, const std::string& slot) = 0;
  /// Goes to a new daily game, retry or challenge, which takes the place of the one in its slot.
  virtual void start(const record::Playthrough& game) = 0;
};

}  // namespace clew::app
