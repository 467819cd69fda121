#pragma once

#include "play/work/job.hpp"

namespace clew::dive {

/// It reviews dives, generates caves, and answers a CheckRequest.
std::unique_ptr<play::Engine> makeEngine();

}  // namespace clew::dive
