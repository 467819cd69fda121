#pragma once

#include "games/dive/rules/state.hpp"
#include "ui/widgets/host.hpp"

namespace clew::dive {

/// The sounds of one tick.
void playSounds(ui::Host& host, const State& state, const Events& events);

}  // namespace clew::dive
