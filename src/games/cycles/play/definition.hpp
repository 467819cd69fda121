#pragma once

#include "play/definition.hpp"

namespace clew::cycles {

constexpr const char* kDrillSlot = "cycles-drill";

const play::GameDefinition& definition();

/// The player's own match against a level, or against kHuman, waits here.
std::string slotOf(std::string_view rival, size_t riders = 2);

}  // namespace clew::cycles
