// What the reviews of a duel and of a melee both say. Directions are those of the field as its map has it.
#pragma once

#include "core/message.hpp"
#include "games/cycles/rules/rules.hpp"
#include "play/work/review.hpp"

namespace clew::cycles {

core::Message cells(int count);
/// Such as "Blue", to start a sentence.
core::Message colourOf(Side side);

/// A better move, to start a sentence. `played` has the round's inputs from that tick on.
core::Message describeTurn(std::span<const record::Input> played, Side side, Direction heading,
                           Direction better);
/// Which way the side went in the tick between two rounds, to start a sentence.
core::Message describeMove(const Round& before, const Round& after, Side side);
/// That, and what it hit, or else the cells that it then had.
core::Message describeResult(const Round& before, const Round& after, Side side, int cellsLeft);

core::Message decidingTurn(int round, Side side, const core::Message& done, const core::Message& better);
core::Message withAccuracy(const core::Message& verdict, Side side, const play::Review& review);

/// Sets a moment's better path and its line of play, which are what the bikes did between these two rounds.
void setBetter(play::Review::Moment& moment, Side side, const Round& before, const Round& after);

}  // namespace clew::cycles
