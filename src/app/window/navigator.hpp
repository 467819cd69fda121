#pragma once

#include "app/home/home_screen.hpp"

namespace clew::app {

/// Decides what is in view: the home screen or a game's page, and the dialogs over it.
class Navigator {
 public:
  /// `tree` holds the widgets, which go stale whenever the view changes.
  Navigator(AppHost& host, ui::Tree& tree) : host_(host), tree_(tree), home_(host) {}

  /// It is null at home.
  const games::Entry* game() const { return game_; }
  games::GameScreen* gameScreen() const { return game_ == nullptr ? nullptr : opened_.at(game_).get(); }
  HomeScreen& home() { return home_; }
  /// What fills the window, under any dialogs.
  ui::Screen& page() const;
  ui::Screen& top() const { return dialogs_.empty() ? page() : *dialogs_.back(); }
  /// The dialog that is live, or null.
  ui::Screen* live() const;
  bool showsDialog() const { return !dialogs_.empty(); }

  /// The address's fragment for what is in view.
  std::string route() const;
  /// How many steps back lead to the bare home screen. A game is one. A place within it, and each dialog, is
  /// one more.
  size_t depth() const;
  /// Closes dialogs, and then leaves the game's place, until the depth is no more than this.
  void backTo(size_t depth);

  void show(std::unique_ptr<ui::Screen> dialog);
  void close();
  void closeDialogs();
  void closeOver(const ui::Screen& dialog);
  /// Opens a game that is loaded by its id, or the home screen for anything else.
  void go(std::string_view route);

  /// Tells each screen in view that something stored has changed.
  void refresh();
  /// A closed dialog lives until this is called, so that its own code can return first.
  void releaseClosed() { closed_.clear(); }

 private:
  ui::Screen& bottom() const;

  AppHost& host_;
  ui::Tree& tree_;
  mutable HomeScreen home_;
  /// A game's screen is kept, so that a round survives a visit to the home screen.
  std::map<const games::Entry*, std::unique_ptr<games::GameScreen>> opened_;
  const games::Entry* game_ = nullptr;
  std::vector<std::unique_ptr<ui::Screen>> dialogs_;
  std::vector<std::unique_ptr<ui::Screen>> closed_;
};

}  // namespace clew::app
