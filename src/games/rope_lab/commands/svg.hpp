#pragma once

#include <string>

#include "games/rope_lab/commands/trace.hpp"

namespace clew::rope_lab {

/// A picture of the rocks, the diver's path and the three lines of the result, with a key. y points down.
std::string drawSvg(const Scene& scene, const Trace& result);

}  // namespace clew::rope_lab
