#pragma once

#include "play/work/job.hpp"

namespace clew::dive {

/// Makes the dive's engine, which only reviews. The curves are "hose" and "par", in centimetres. The moments
/// are "over_par", "blackout" and "waste", whose `better` holds the x and y of each point of a route from the
/// base, in the cave's units.
std::unique_ptr<play::Engine> makeEngine();

}  // namespace clew::dive
