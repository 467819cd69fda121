#pragma once

#include "core/record.hpp"

namespace clew::cycles {

/// Checks a file that the player opens. Gives a record that replays, or nothing for a good map, or else
/// throws.
std::optional<core::Record> readMapOrRecord(std::string_view bytes);

}  // namespace clew::cycles
