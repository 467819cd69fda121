#pragma once

#include "play/work/job.hpp"

namespace clew::twenty48 {

/// It answers what requests.hpp defines. Until it is supplied with its data, it searches without.
std::unique_ptr<play::Engine> makeEngine();

}  // namespace clew::twenty48
