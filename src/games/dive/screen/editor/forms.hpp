#pragma once

#include "games/common/host.hpp"
#include "games/dive/play/making/tools.hpp"

/// The editor's dialogs. What they are given must outlive them.
namespace clew::dive {

/// Runs an edit, tells the player if it is refused, and saves the draft.
using Apply = std::function<void(const std::function<void()>& edit)>;

/// Everything that can be added.
void showPalette(ui::Host& host, std::function<void(Kind)> choose);

bool hasAdjustments(const Thing& thing);
void showAdjustments(ui::Host& host, Tools& tools, Apply apply);

/// The cave's name, hose, look and divers, and then some buttons.
void showCaveForm(games::GameHost& host, EditHistory& history, Apply apply, std::vector<ui::Button> buttons);
/// It holds on to nothing but `then`, which gets the name as a cave can have it.
void askForName(games::GameHost& host, const std::string& name, std::function<void(std::string)> then);

}  // namespace clew::dive
