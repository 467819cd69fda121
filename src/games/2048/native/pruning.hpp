#pragma once

#include <string>

#include "games/2048/native/learner.hpp"

namespace clew::twenty48 {

/// The data for a Network that is close to the learner. Each weight is rounded, more coarsely the less it
/// matters, and of the members of families only the `kept` that matter most differ from their family.
std::string prune(const Learner& learner, size_t kept);

}  // namespace clew::twenty48
