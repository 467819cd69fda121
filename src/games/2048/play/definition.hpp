#pragma once

#include "play/definition.hpp"

namespace clew::twenty48 {

const play::GameDefinition& definition();

/// The player's own game of that size waits here.
std::string slotOf(int size);

}  // namespace clew::twenty48
