#pragma once

#include "games/common/view.hpp"

namespace clew::cycles {

extern const games::GameView kView;

}  // namespace clew::cycles
