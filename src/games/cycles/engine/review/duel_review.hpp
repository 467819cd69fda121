#pragma once

#include <memory>

#include "play/work/review.hpp"
#include "record/record.hpp"

namespace clew::cycles {

/// Makes the reviewer of a duel or a drill. The review's curve is "blue_chance", "red_chance" if the player
/// rode red in a room, or "best_fill" in a drill. Its moments are "cut" and "deciding_turn", or "waste" in a
/// drill. A moment's `better` holds the x and y of each cell of a path, starting with the bike's own.
std::unique_ptr<play::Reviewer> makeReviewer(const record::Record& record);

}  // namespace clew::cycles
