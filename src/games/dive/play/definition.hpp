#pragma once

#include "play/definition.hpp"

namespace clew::dive {

/// The player has one dive of their own in progress at a time, wherever it goes.
inline const std::string kOwnSlot = "dive";

const play::GameDefinition& definition();

}  // namespace clew::dive
