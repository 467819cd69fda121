#pragma once

#include "games/common/view.hpp"

namespace clew::dive {

const games::GameView& view();

}  // namespace clew::dive
