#pragma once

#include "games/common/view.hpp"

namespace clew::rope_lab {

const games::GameView& view();

}  // namespace clew::rope_lab
