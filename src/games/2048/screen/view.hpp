#pragma once

#include "games/common/view.hpp"

namespace clew::twenty48 {

extern const games::GameView kView;

}  // namespace clew::twenty48
