#pragma once

#include "games/common/host.hpp"
#include "games/dive/play/making/edit_history.hpp"

namespace clew::dive {

/// Shows how long the cave's link is. Once its maker has finished it, it has the link and its QR code, and
/// until then it has `dive`. The history must outlive the dialog.
void showSharing(games::GameHost& host, const EditHistory& history, ui::Button rename, ui::Button dive);

}  // namespace clew::dive
