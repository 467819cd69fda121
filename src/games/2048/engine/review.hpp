#pragma once

#include <memory>

#include "games/2048/engine/network.hpp"
#include "play/work/review.hpp"
#include "record/record.hpp"

namespace clew::twenty48 {

/// Its curves are "value" and "disorder". Its moments are "mistake", whose `better` is one direction, and
/// "chaos".
std::unique_ptr<play::Reviewer> makeReviewer(const record::Record& record,
                                             std::shared_ptr<const Network> network);

}  // namespace clew::twenty48
