#pragma once

#include "games/common/view.hpp"

namespace clew::twenty48 {

const games::GameView& view();

}  // namespace clew::twenty48
