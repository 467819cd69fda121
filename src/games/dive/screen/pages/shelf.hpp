#pragma once

#include "games/dive/play/making/drafts.hpp"
#include "ui/widgets/host.hpp"

namespace clew::dive {

/// Lists the player's caves under the first of some buttons, and above the rest. A press closes it.
void showShelf(ui::Host& host, Drafts drafts, std::function<void(const Draft&)> edit,
               std::vector<ui::Button> buttons);

}  // namespace clew::dive
