#pragma once

#include "games/dive/rules/state.hpp"
#include "ui/screen.hpp"

namespace clew::dive {

extern const ui::Sound kBed;

/// The sounds of one tick.
void playSounds(ui::Host& host, const State& state, const Events& events);

}  // namespace clew::dive
