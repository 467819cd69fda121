#pragma once

#include <string>

#include "games/2048/native/learner.hpp"

namespace clew::twenty48 {

/// Makes the data for a Network that approximates the learner. Weights that matter less are rounded more
/// coarsely. Only the `kept` most important members keep a value that differs from their family's.
std::string prune(const Learner& learner, size_t kept);

}  // namespace clew::twenty48
