#pragma once

#include "games/dive/rules/state.hpp"
#include "ui/sound/music.hpp"

namespace clew::dive {

/// These two take an index into kBiomeNames.
const ui::Tune& tuneOf(size_t look);
const ui::Sound& ambienceOf(size_t look);

/// From 0 to 1: the air is low, the hose is pinched, or an eel is on the hunt.
float dangerIn(const State& state);

}  // namespace clew::dive
