#pragma once

#include "ui/game_view.hpp"

namespace clew::rope_lab {

extern const ui::GameView kView;

}  // namespace clew::rope_lab
