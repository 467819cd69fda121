// What the reviews of a duel and of a melee both say.
#pragma once

#include "core/message.hpp"
#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {

core::Message cells(int count);

/// A better move from the rider's point of view, so that it holds however the field is rotated. `played` has
/// the round's inputs from that tick on.
core::Message describeTurn(std::span<const record::Input> played, Side side, Direction heading,
                           Direction better);

core::Message decidingTurn(int round, Side side, const core::Message& better);

/// The x and y of each cell that a bike has passed since `before`, starting with its cell then.
std::vector<int32_t> pathBetween(const Bike& before, const Bike& after);

}  // namespace clew::cycles
