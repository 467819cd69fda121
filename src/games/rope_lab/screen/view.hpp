#pragma once

#include "games/common/view.hpp"

namespace clew::rope_lab {

extern const games::GameView kView;

}  // namespace clew::rope_lab
