#pragma once

#include "play/work/job.hpp"

namespace clew::cycles {

/// Makes the engine that answers the requests in requests.hpp.
std::unique_ptr<play::Engine> makeEngine();

}  // namespace clew::cycles
