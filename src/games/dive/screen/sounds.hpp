#pragma once

#include "games/dive/rules/state.hpp"
#include "ui/widgets/host.hpp"

namespace clew::dive {

/// Of one of kLooks.
const ui::Sound& ambienceOf(size_t look);

/// The sounds of one tick.
void playSounds(ui::Host& host, const State& state, const Events& events);

}  // namespace clew::dive
