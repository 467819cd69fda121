#pragma once

#include "play/catalog.hpp"

namespace clew::games {

/// The games that keep records. This list needs no screen, so commands can use it.
const play::Catalog& catalog();

}  // namespace clew::games
