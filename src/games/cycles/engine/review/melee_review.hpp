#pragma once

#include <memory>

#include "play/work/review.hpp"
#include "record/record.hpp"

namespace clew::cycles {

/// Makes the reviewer of a match among three or four riders, which judges by territory alone. Its curve is
/// "territory", the player's share of it. Its moments are a "deciding_turn" for each rider who crashed in a
/// round.
std::unique_ptr<play::Reviewer> makeMeleeReviewer(const record::Record& record);

}  // namespace clew::cycles
