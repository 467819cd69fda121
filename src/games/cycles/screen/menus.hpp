#pragma once

#include "games/common/host.hpp"
#include "games/cycles/play/session.hpp"
#include "games/cycles/screen/chrome/menu_bar.hpp"
#include "games/cycles/screen/signs.hpp"

namespace clew::cycles {

/// Every way that the screen offers from one match to another: the menu bar, the pause menu, and the buttons
/// at a match's end. Each asks first if it would give up a match.
class Menus {
 public:
  Menus(games::GameHost& host, Session& session) : host_(host), session_(session) {}

  std::vector<window::Menu> bar();
  std::vector<ui::Button> commands();
  Result result();

  void restart();
  void chooseArena(const Arena& arena);

 private:
  const Lineup& lineup() const { return session_.match().lineup(); }
  void askFirst(bool givesUp, const std::function<void()>& go);
  void chooseDrill();
  window::Menu gameMenu();
  window::Menu levelMenu();
  window::Menu arenaMenu();
  ui::Button againButton(std::string label);
  ui::Button reviewButton();
  std::vector<ui::Button> drillButtons();
  std::vector<ui::Button> matchButtons();

  games::GameHost& host_;
  Session& session_;
};

}  // namespace clew::cycles
