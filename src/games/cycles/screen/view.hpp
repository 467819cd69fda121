#pragma once

#include "ui/game_view.hpp"

namespace clew::cycles {

extern const ui::GameView kView;

}  // namespace clew::cycles
