#pragma once

#include "play/work/job.hpp"

namespace clew::cycles {

/// It answers what requests.hpp defines.
std::unique_ptr<play::Engine> makeEngine();

}  // namespace clew::cycles
