#pragma once

#include "play/work/job.hpp"

namespace clew::twenty48 {

/// Makes the engine that answers the requests in requests.hpp. It searches without a network until it is
/// supplied with the data.
std::unique_ptr<play::Engine> makeEngine();

}  // namespace clew::twenty48
