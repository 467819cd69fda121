#pragma once

#include "games/common/view.hpp"

namespace clew::cycles {

const games::GameView& view();

}  // namespace clew::cycles
