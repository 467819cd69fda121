#pragma once

#include "ui/game_view.hpp"

namespace clew::dive {

extern const ui::GameView kView;

}  // namespace clew::dive
