#pragma once

#include <memory>

#include "play/work/review.hpp"
#include "record/record.hpp"

namespace clew::cycles {

/// Its curve is "blue_chance", or in a drill "best_fill". Its moments are "cut" and "deciding_turn", or in a
/// drill "waste". A `better` is the x and y of each cell of a path, from the bike's own on.
std::unique_ptr<play::Reviewer> makeReviewer(const record::Record& record);

}  // namespace clew::cycles
