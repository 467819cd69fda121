#pragma once

#include "games/cycles/screen/chrome/window_style.hpp"

namespace clew::cycles::window {

struct MenuItem {
  std::string label;
  std::function<void()> press;
  std::optional<ui::Action> shortcut = {};
  bool checked = false;
  bool ruleAbove = false;
};

struct Menu {
  std::string title;
  std::vector<MenuItem> items;
  /// One item is always checked, and the menu opens on it.
  bool oneOfMany = false;
};

/// Draws the bar across the top of the screen, with tool buttons at its right end.
void menuBar(const ui::Frame& frame, ui::Host& host, const std::vector<Menu>& menus,
             const std::vector<ui::Button>& tools, const std::string& title = {});

/// Opens one of the bar's menus.
void dropDown(ui::Host& host, std::vector<Menu> menus, size_t open);

}  // namespace clew::cycles::window
