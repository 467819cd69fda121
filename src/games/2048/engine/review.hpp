#pragma once

#include <memory>

#include "games/2048/engine/network/networks.hpp"
#include "play/work/review.hpp"
#include "record/record.hpp"

namespace clew::twenty48 {

/// Makes a game's reviewer. The review's curves are "value" and "disorder". Its moments are "chaos", and
/// "mistake", whose `better` holds one direction.
std::unique_ptr<play::Reviewer> makeReviewer(const record::Record& record,
                                             std::shared_ptr<const Networks> networks);

}  // namespace clew::twenty48
