#pragma once

#include "games/common/view.hpp"

namespace clew::dive {

extern const games::GameView kView;

}  // namespace clew::dive
